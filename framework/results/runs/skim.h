#pragma once

// A quick look at a results file, for a history of hundreds of runs.

#include <optional>
#include <string>
#include <vector>

#include "results/record.h"

namespace shoat {

// Its records have only what decides the status of a result, and whether it is a flake or
// unexpected.
struct SkimmedRun {
  RunInfo info;
  std::vector<TestRecord> tests;
};

// None unless `text` is a sound results file of ours, so that a full reading can say what it is.
// It has room for simdjson's padding.
std::optional<SkimmedRun> skim_results(const std::string& text);

}  // namespace shoat
