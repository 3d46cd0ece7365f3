#pragma once

#include <string>

#include "results/runs/comparison.h"

namespace shoat {

struct Verdict {
  bool good = false;
  std::string text;
};

// How a report writes the name of a run.
using Quote = std::string (*)(std::string_view);
inline std::string unquoted(std::string_view text) { return std::string(text); }

// Of the last run: against the one before it, or against its baseline if it is the only one.
Verdict verdict_of(const RunComparison& comparison, Quote quote = unquoted);

// Against both, so that a regression counts in every run until it is fixed or in the baseline.
Verdict strict_verdict_of(const RunComparison& comparison, Quote quote = unquoted);

// Whether the last of two or more runs has a regression or lost coverage, or one cannot be ruled
// out because a run is not whole.
bool may_have_regressed(const RunComparison& comparison);

}  // namespace shoat
