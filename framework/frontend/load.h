#pragma once

#include <string>

#include "plan/plan.h"

namespace shoat {

// Whether the name of `path` is that of a file that describes tests by itself.
bool is_test_file(const std::string& path);

// Reads a test file with the front end that fits it. `config`, unless empty, is a .program_test
// file to use as its header. Throws an Error that points into the file.
Plan load_plan(const std::string& path, const std::string& config = {});

// One trivial launch, which shows whether a device answers at all.
Plan load_probe_plan();

}  // namespace shoat
