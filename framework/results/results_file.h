#pragma once

// results.json: Piglit's schema, with all that is ours under the key "shoat".

#include <functional>
#include <string>

#include "base/atomic_file.h"
#include "results/record.h"

namespace shoat {

// Writes results.json and failures.csv one test at a time. Neither appears before commit().
class ResultsWriter {
 public:
  explicit ResultsWriter(const std::string& folder);

  // `explanation` goes where Piglit's reports show a test's output.
  void add(const TestRecord& record, const std::string& explanation);
  void commit(const RunInfo& run);

 private:
  AtomicFile results_;
  AtomicFile failures_;
  bool has_tests_ = false;
};

// Calls `visit` with each test of the run in `folder`, finished or not, in the order of names.
RunInfo read_run(const std::string& folder, const std::function<void(TestRecord)>& visit);

}  // namespace shoat
