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

}  // namespace shoat
