#pragma once

// Counts what a combination of a matrix holds against the allowance of its file.

#include "plan/plan.h"

namespace shoat::piglit {

// With the values that it lists or has read from files.
void count_repeated(const Test& test);
// With what it has read from files for itself alone.
void count_repeated(const Program& program);

}  // namespace shoat::piglit
