#pragma once

// How far apart two arrays of one type and length are, as a whole.

#include <span>

#include "plan/types.h"

namespace shoat {

// Over all scalars. NaN if one of them is.
double root_mean_square_difference(const ElementType& type, std::span<const std::byte> a,
                                   std::span<const std::byte> b);

// For pixels of four bytes: the largest, over the channels, of the earth mover's distance between
// their histograms. It is from 0 to 1.
double histogram_distance(std::span<const std::byte> a, std::span<const std::byte> b);

}  // namespace shoat
