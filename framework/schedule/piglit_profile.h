#pragma once

#include <string>
#include <vector>

#include "results/record.h"

namespace shoat {

bool is_piglit_profile(const std::string& path);

// The tests of a profile such as ROOT/tests/cl.xml.gz, which run in ROOT.
std::vector<TestEntry> read_piglit_profile(const std::string& path);

}  // namespace shoat
