#pragma once

#include "options.h"

namespace shoat::tester {

// Prints or replaces a file with its expected values filled in. Returns the exit code.
int run_record(const Options& options);

}  // namespace shoat::tester
