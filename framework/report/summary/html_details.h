#pragma once

#include <string>

#include "results/record.h"

namespace shoat {

// The Describe that the HTML report needs: as JSON, all that the page shows of one result.
std::string html_details(const RunInfo& run, const TestRecord& record,
                         const SubtestResult* subtest);

}  // namespace shoat
