#pragma once

#include "results/expectations.h"
#include "results/record.h"

namespace shoat {

// Whether a first attempt must be confirmed in a fresh process before it can stand.
// `warm` says that its worker had run other files.
bool needs_second_attempt(const TestEntry& entry, const FileResult& result, bool warm,
                          const Expectations& expectations);

// Whether the driver may have been left in a bad state.
bool taints_worker(const FileResult& result);

// Makes one record of the attempts at a test. The last one stands, or with --repeat the worst.
class Conclusion {
 public:
  Conclusion(const RunInfo& run, const Expectations& expectations, TestEntry entry);

  void add(Attempt attempt);
  TestRecord finish();

 private:
  bool replaces_verdict(const Attempt& attempt) const;

  const RunInfo& run_;
  const Expectations& expectations_;
  TestRecord record_;
};

}  // namespace shoat
