#include "schedule/job_queue.h"

#include <algorithm>
#include <tuple>

namespace shoat {

JobQueue::JobQueue(const Journal& journal, const Durations& durations)
    : journal_(journal), seconds_(journal.tests().size()) {
  std::vector<Job> jobs = journal.unfinished_jobs();
  for (const Job job : jobs) {
    double& seconds = seconds_[job.test];
    if (seconds == 0) seconds = durations.expected_seconds(journal.tests()[job.test]);
    total_seconds_ += seconds;
  }
  // By attempt, so that the rounds of --repeat come one after the other.
  std::ranges::sort(jobs, {}, [this](Job job) {
    return std::tuple(!runs_alone(job), job.attempt, !journal_.tests()[job.test].file.empty(),
                      -seconds_[job.test], job.test);
  });
  jobs_.assign(jobs.begin(), jobs.end());
}

Job JobQueue::pop() {
  const Job job = jobs_.front();
  jobs_.pop_front();
  return job;
}

bool JobQueue::may_share_worker(Job job) const {
  const RunOptions& options = journal_.run().options;
  return !options.isolate && options.repeat == 1 && job.attempt == 0 && !runs_alone(job) &&
         !journal_.tests()[job.test].file.empty();
}

void JobQueue::count_as_done(std::uint32_t test) {
  done_seconds_ = std::min(total_seconds_, done_seconds_ + seconds_[test]);
}

}  // namespace shoat
