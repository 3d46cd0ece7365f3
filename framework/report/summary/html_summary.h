#pragma once

#include <string>

#include "results/runs/comparison.h"

namespace shoat {

// The path of the report in `folder`. Throws if a file is there that is not a report of ours.
std::string html_report_path(const std::string& folder);

// Writes one self-contained page, and its folder if need be. `comparison` has html_details().
void write_html_summary(const RunComparison& comparison, const std::string& path);

}  // namespace shoat
