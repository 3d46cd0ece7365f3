#pragma once

#include "report/summary/text_sink.h"
#include "results/runs/comparison.h"

namespace shoat {

// A header, then a line for each result in each run. docs/summary.md has the columns.
void write_csv_summary(const RunComparison& comparison, const TextSink& out);

}  // namespace shoat
