#pragma once

#include "report/summary/text_sink.h"
#include "results/runs/comparison.h"

namespace shoat {

// The Describe that write_junit_summary() needs: the log of a problem or a flake.
std::string junit_log(const RunInfo& run, const TestRecord& record, const SubtestResult* subtest);

// A suite for each run, and a case for each result.
void write_junit_summary(const RunComparison& comparison, const TextSink& out);

}  // namespace shoat
