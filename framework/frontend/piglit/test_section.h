#pragma once

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

// Turns a [test] into one launch followed by a check of each output. Throws where its lines
// contradict each other.
Test make_test(TestSection section, double sweep_scale);

}  // namespace shoat::piglit
