#pragma once

#include <exception>

#include "options.h"

namespace shoat::tester {

// Runs one file on each chosen device and reports it. Returns the exit code.
int run_single_file(const Options& options);

// Ends with `fail` a run that could not even start its reports. Returns the exit code.
int refuse(const std::exception& exception);

}  // namespace shoat::tester
