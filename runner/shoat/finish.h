#pragma once

// The end of a run, which `run`, `resume` and `merge` share.

#include <string>

#include "report/run_summary.h"
#include "results/results_file.h"
#include "subcommands.h"

namespace shoat::cli {

// Takes a run's tests in the order of their names, writes its results, and prints its summary.
class RunEnding {
 public:
  // `run` may change until finish().
  RunEnding(const std::string& folder, const RunInfo& run);

  void add(const TestRecord& record);
  ExitCode finish();

 private:
  std::string folder_;
  const RunInfo& run_;
  ResultsWriter writer_;
  RunSummary summary_;
};

// Prints the summary of a run that has ended before.
ExitCode repeat_ending(const std::string& folder);

}  // namespace shoat::cli
