#pragma once

#include <string>
#include <vector>

#include "results/result.h"

namespace shoat {

// "SUBTEST: FINDING" for each subtest that has one, by its plain name. Where the file fails as a
// whole, only "FINDING". Several paths of a file give the same lines.
std::vector<std::string> finding_lines(const FileResult& result);

}  // namespace shoat
