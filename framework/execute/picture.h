#pragma once

#include <span>

#include "plan/plan.h"
#include "results/result.h"

namespace shoat {

// A small picture of an image that does not hold what it should. `is_wrong` has each pixel.
Picture picture_of(const ImageShape& shape, const Expectation& expectation,
                   std::span<const std::byte> actual, const std::vector<bool>& is_wrong);

// The same for a check of any part of the image. Where it expects nothing, the two pictures agree.
// `is_wrong` has each pixel of that part.
Picture picture_of(const ImageShape& shape, const Check& check, std::span<const std::byte> actual,
                   std::vector<bool> is_wrong);

}  // namespace shoat
