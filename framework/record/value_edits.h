#pragma once

#include <span>

#include "record/edits.h"
#include "record/sightings.h"

namespace shoat::recording {

// What makes the values of one line right for `sightings`, of which there is at least one.
// Throws a Refusal.
std::vector<Edit> value_edits(std::span<const Sighting> sightings);

}  // namespace shoat::recording
