#pragma once

#include "base/style.h"
#include "report/summary/text_sink.h"
#include "results/runs/comparison.h"

namespace shoat {

// Which results to list: those that any of these asks for, or all when none does.
struct ConsoleModes {
  bool summary = false;  // Asks for none.
  bool diff = false;
  bool regressions = false;
  bool lost_coverage = false;
  bool fixes = false;
  bool problems = false;
  bool incomplete = false;

  bool operator==(const ConsoleModes&) const = default;
};

// A line for each chosen result, then the flakes, a table of counts, and the verdict.
void write_console_summary(const RunComparison& comparison, ConsoleModes modes, const Style& style,
                           const TextSink& out);

}  // namespace shoat
