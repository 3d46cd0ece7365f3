#pragma once

#include <string>

#include "results/runs/comparison.h"

namespace shoat {

struct Verdict {
  bool good = false;
  std::string text;
};

// Of the last run: against the one before it, or against its baseline if it is the only one.
Verdict verdict_of(const RunComparison& comparison);

// Whether the last of two or more runs has a regression or lost coverage, or one cannot be ruled
// out because a run is not whole.
bool may_have_regressed(const RunComparison& comparison);

}  // namespace shoat
