#pragma once

#include <string>
#include <vector>

#include "results/record.h"

namespace shoat {

// The tests in `paths`, each a file, a folder or a profile of Piglit's. They are in the order of
// their names, which are distinct. A file that several paths lead to is there once.
std::vector<TestEntry> discover_tests(const std::vector<std::string>& paths);

}  // namespace shoat
