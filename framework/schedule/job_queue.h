#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "results/journal.h"
#include "schedule/durations.h"

namespace shoat {

// The jobs that a journal still lacks, in the order to start them: slowest first, but for a few
// quick ones that cost a worker. Last come the tests that may have taken the machine down, so that
// all other results are in before they can do it again.
class JobQueue {
 public:
  JobQueue(const Journal& journal, const Durations& durations);

  bool empty() const { return jobs_.empty(); }
  Job front() const { return jobs_.front(); }
  Job pop();
  void push(Job job);

  // Whether nothing else may run beside it, so that it is clear who is to blame the next time.
  bool runs_alone(Job job) const { return journal_.strikes().is_suspect(job.test); }

  // Whether it may share a worker with other files.
  bool may_share_worker(Job job) const;

  void count_as_done(std::uint32_t test);

  // The share of the expected time that is behind us.
  double fraction_done() const { return total_seconds_ > 0 ? done_seconds_ / total_seconds_ : 0; }

 private:
  const Journal& journal_;
  std::vector<double> seconds_;  // Of each test.
  std::deque<Job> jobs_;
  double total_seconds_ = 0;
  double done_seconds_ = 0;
};

}  // namespace shoat
