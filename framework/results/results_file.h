#pragma once

// results.json: Piglit's schema, with all that is ours under the key "shoat".

#include <string>

#include "base/atomic_file.h"
#include "results/record.h"

namespace shoat {

inline constexpr int results_format_version = 1;
inline constexpr int piglit_results_version = 10;

// Writes results.json and failures.csv one test at a time. Neither appears before commit(),
// and older ones stay until both are whole.
class ResultsWriter {
 public:
  explicit ResultsWriter(const std::string& folder);

  // `explanation` goes where Piglit's reports show a test's output.
  void add(const TestRecord& record, const std::string& explanation);
  void commit(const RunInfo& run);

 private:
  std::string folder_;
  AtomicFile results_;
  AtomicFile failures_;
  bool has_tests_ = false;
};

}  // namespace shoat
