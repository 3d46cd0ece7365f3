#pragma once

// Which word of a list is right for what was seen.

#include <optional>
#include <span>
#include <string>

#include "record/sightings.h"

namespace shoat::recording {

// The scalars that one word stands for: `first`, and each `step`th after it.
struct Places {
  std::size_t first = 0;
  std::size_t step = 1;
};

// Whether the values that the file has are right there, in each of `sightings`.
bool is_right_as_written(std::span<const Sighting> sightings, Places places);

// A number that is right there in each of them, or `*` where none was written. It is in hex if
// `old_word` is an integer in hex.
std::optional<std::string> word_for(std::span<const Sighting> sightings, Places places,
                                    std::string_view old_word);

}  // namespace shoat::recording
