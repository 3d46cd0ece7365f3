#pragma once

#include <string>
#include <vector>

namespace shoat {

// Makes names distinct even when case is ignored, as Piglit's results do. The first of equal
// names stays as it is and later ones get " (2)", " (3)"; an empty one becomes "test N", after
// its position. A name that the author gave is never taken by a generated one.
std::vector<std::string> distinct_subtest_names(std::vector<std::string> names);

}  // namespace shoat
