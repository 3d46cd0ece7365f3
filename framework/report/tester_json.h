#pragma once

#include <string>
#include <vector>

#include "results/result.h"

namespace shoat {

// The text of `--json OUT`: one file, with one run for each device.
std::string tester_json(const std::string& file, Status status,
                        const std::vector<FileResult>& runs);

}  // namespace shoat
