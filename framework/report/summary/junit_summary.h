#pragma once

#include "report/summary/text_sink.h"
#include "results/runs/comparison.h"

namespace shoat {

inline constexpr std::string_view junit_start =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
inline constexpr std::string_view junit_end = "</testsuites>\n";

// The Describe that these need: the log of a problem or a flake.
std::string junit_log(const RunInfo& run, const TestRecord& record, const SubtestResult* subtest);

// A suite for each run, and a case for each result.
void write_junit_summary(const RunComparison& comparison, const TextSink& out);

// The suite of the last run alone. It fails wherever strict_verdict_of() does.
void write_driver_suite(const RunComparison& comparison, std::string_view driver,
                        const TextSink& out);

// A suite of one error, whose message is the first line of `reason`.
void write_broken_suite(std::string_view driver, std::string_view reason, const TextSink& out);

}  // namespace shoat
