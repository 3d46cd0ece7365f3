#pragma once

#include <string>

#include "results/runs/comparison.h"

namespace shoat {

// A short digest of the last run, under `heading`, which is Markdown.
std::string markdown_summary(const RunComparison& comparison, std::string_view heading);

}  // namespace shoat
