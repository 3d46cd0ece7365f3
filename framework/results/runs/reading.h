#pragma once

// Reads stored runs into a comparison, several at a time.

#include <optional>
#include <string>
#include <vector>

#include "results/runs/comparison.h"

namespace shoat {

// Oldest first. Throws if one cannot be read.
RunComparison compare_runs(const std::vector<std::string>& paths, const Describe& describe = {});

struct UnusableRun {
  std::string path;
  std::string reason;
};

// All the runs of one driver, which may be years of them.
struct Nights {
  RunComparison comparison{0};        // With columns for only the latest.
  std::vector<std::string> paths;     // Of those columns.
  std::vector<UnusableRun> left_out;  // The newest first.
  std::optional<RunOutcomes> newest;  // Of the last path, unless that is left out.
};

// Oldest first. Leaves out a run that cannot be read, is not finished, or in which no test ran.
Nights read_nights(const std::vector<std::string>& paths, std::size_t most_columns,
                   const Describe& describe);

}  // namespace shoat
