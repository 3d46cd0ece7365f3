#pragma once

#include <string>
#include <vector>

#include "results/record.h"

namespace shoat {

struct WholeRun {
  RunInfo run;
  std::vector<TestRecord> records;  // In the order of names.
};

// Joins the shards of one run. Throws unless each is there once, finished, and like the others.
WholeRun merge_shards(const std::vector<std::string>& folders);

}  // namespace shoat
