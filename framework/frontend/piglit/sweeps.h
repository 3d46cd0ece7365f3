#pragma once

// The sizes that a test leaves open, and how its sweeps fit together.

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

// The most results that one sweep_size, scaled, or one reference may ask for.
inline constexpr std::size_t max_sweep_size = std::size_t{1} << 26;

std::size_t take_sweep_size(Words& words);

// Gives each `TYPE[]` and each launch its size, and each sweep its place among the others.
void settle_sweeps(TestSection& section, double scale);

}  // namespace shoat::piglit
