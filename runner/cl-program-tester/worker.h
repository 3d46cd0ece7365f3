#pragma once

#include "options.h"

namespace shoat::tester {

// Runs files for shoat, in one context, until its input ends. results/worker_protocol.h says how
// the two talk. Returns the exit code.
int run_worker(const Options& options);

}  // namespace shoat::tester
