#pragma once

// The digest's lists of the last run's results. Those that tell one story share an item.

#include <string>

#include "results/runs/comparison.h"

namespace shoat {

// Regressions, new problems, and what else is not as the baseline expects.
std::string harm_lists(const RunComparison& comparison);

// Fixes, lost coverage and flakes.
std::string change_lists(const RunComparison& comparison);

// "`NAME` at `REVISION`".
std::string run_span(const TimelineRun& run);

}  // namespace shoat
