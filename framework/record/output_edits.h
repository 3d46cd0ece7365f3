#pragma once

#include <span>

#include "record/edits.h"
#include "record/sightings.h"

namespace shoat::recording {

// What makes the expect_output keys of one launch right for `printings`, of which there is at least
// one. Throws a Refusal.
std::vector<Edit> output_edits(std::span<const Printing> printings);

}  // namespace shoat::recording
