#pragma once

#include "process/child.h"
#include "results/record.h"
#include "schedule/command_output.h"
#include "schedule/open_attempt.h"

namespace shoat {

// A running test program of Piglit's, such as one of its API tests.
class ExternalCommand {
 public:
  ExternalCommand(ProcessHost& host, const RunInfo& run, OpenAttempt& attempt);

  // Call it after each ProcessHost::wait(). Returns whether `attempt` now has its verdict.
  bool advance(OpenAttempt& attempt);

  double seconds_left() const { return child_.seconds_left(); }

 private:
  void report_subtests(OpenAttempt& attempt) const;
  void report_exit(OpenAttempt& attempt, int code) const;

  const RunInfo& run_;
  Child child_;
  CommandOutput output_;
};

}  // namespace shoat
