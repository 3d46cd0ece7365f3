#include "schedule/supervisor.h"

#include <deque>
#include <set>

#include "results/conclusion.h"
#include "schedule/device_check.h"
#include "schedule/durations.h"
#include "schedule/job_queue.h"
#include "schedule/lane.h"

namespace shoat {
namespace {

constexpr double tick_seconds = 0.25;

class Supervisor {
 public:
  Supervisor(ProcessHost& host, Journal& journal, std::vector<WorkerPtr> workers,
             const RunObserver& observer)
      : host_(host),
        journal_(journal),
        run_(journal.run()),
        observer_(observer),
        durations_(run_.device),
        queue_(journal, durations_) {
    for (WorkerPtr& worker : workers) lanes_.emplace_back(host, run_, std::move(worker));
  }

  void run() {
    while (true) {
      if (all_idle() && !suspects_.empty()) check_device();
      for (Lane& lane : lanes_) fill(lane);
      journal_.sync_starts();
      if (all_idle()) break;
      observer_.tick(queue_.fraction_done());
      host_.wait(seconds_to_wait());
      for (Lane& lane : lanes_) advance(lane);
    }
    durations_.save();
  }

 private:
  bool all_idle() const { return std::ranges::all_of(lanes_, &Lane::is_idle); }

  double seconds_to_wait() const {
    double seconds = tick_seconds;
    for (const Lane& lane : lanes_) seconds = std::min(seconds, lane.seconds_left());
    return seconds;
  }

  // An idle lane has no worker that has run a file: advance() keeps one only to use it at once.
  void fill(Lane& lane) {
    if (!lane.is_idle() || !suspects_.empty()) return;
    if (!follow_ups_.empty()) {
      lane.begin(std::move(follow_ups_.front()));
      follow_ups_.pop_front();
    } else if (has_next_job() &&
               (all_idle() || !(is_alone_ || queue_.runs_alone(queue_.front())))) {
      is_alone_ = queue_.runs_alone(queue_.front());
      lane.begin({journal_, queue_.pop()});
    }
  }

  // Leaves at the front of the queue a job that needs a process, if there is one.
  bool has_next_job() {
    const std::uint32_t most_failures = run_.options.bisect ? 1 : run_.options.max_fails;
    if (most_failures != 0 && failures_ >= most_failures) return false;
    while (!queue_.empty() && settle_without_running(queue_.front())) queue_.pop();
    return !queue_.empty();
  }

  bool settle_without_running(Job job) {
    if (journal_.is_settled(job.test)) return true;
    const bool skipped = journal_.expectations().skips(journal_.tests()[job.test].name);
    if (!skipped && !journal_.strikes().is_out(job.test)) return false;
    OpenAttempt attempt(journal_, job);
    if (skipped) {
      attempt.give_verdict(Status::skip, std::string(skips_list_reason));
    } else {
      attempt.give_verdict(Status::incomplete,
                           "the machine, the device or shoat went down repeatedly in this test");
    }
    add_attempt(job, attempt.close(), 0);
    return true;
  }

  void advance(Lane& lane) {
    const Lane::State state = lane.advance();
    if (state == Lane::State::process_gone) return end_process(lane);
    if (state != Lane::State::file_done) return;
    std::optional<OpenAttempt> next = may_keep_worker(lane) ? take_shared_work() : std::nullopt;
    if (!next) return lane.retire_worker();
    close_attempt(lane.take_attempt());
    lane.begin(std::move(*next));
  }

  bool may_keep_worker(Lane& lane) {
    OpenAttempt& attempt = lane.attempt();
    const FileResult& result = attempt.conclude();
    return suspects_.empty() && queue_.may_share_worker(attempt.job()) && !taints_worker(result) &&
           !wants_second_attempt(attempt.job(), result, lane.is_warm()) && !lane.worker_has_grown();
  }

  // The next file for a warm worker. At the end of a run, it may be one whose own is not yet up.
  std::optional<OpenAttempt> take_shared_work() {
    if (has_next_job()) {
      if (!queue_.may_share_worker(queue_.front())) return std::nullopt;
      return OpenAttempt(journal_, queue_.pop());
    }
    for (Lane& lane : lanes_) {
      if (!lane.awaits_worker() || !queue_.may_share_worker(lane.attempt().job())) continue;
      lane.kill_worker();
      return lane.take_attempt();
    }
    return std::nullopt;
  }

  void end_process(Lane& lane) {
    OpenAttempt attempt = lane.take_attempt();
    if (ends_bisection(attempt)) return close_attempt(std::move(attempt));
    const bool goes_on = attempt.needs_another_process();
    const bool went_wrong = goes_on || taints_worker(attempt.conclude());
    if (attempt.doubts_device() || (went_wrong && !suspects_.empty()))
      suspects_.insert(attempt.job().test);
    attempt.note_files_before(lane.files_before());
    if (goes_on) {
      follow_ups_.push_back(std::move(attempt));
    } else {
      close_attempt(std::move(attempt));
    }
  }

  // Nothing may undo such a verdict: not a second attempt, nor a probe that hangs as the test did.
  bool ends_bisection(OpenAttempt& attempt) const {
    return run_.options.bisect && ends_bisection(attempt.job(), attempt.conclude());
  }

  bool ends_bisection(Job job, const FileResult& result) const {
    if (!run_.options.bisect) return false;
    const Judgement judgement =
        journal_.expectations().judge(journal_.tests()[job.test].name, result);
    // While subtests are left, the test's own status is not final.
    const bool is_whole =
        std::ranges::count(result.subtests, Status::notrun, &SubtestResult::status) == 0;
    return std::ranges::any_of(judgement.unexpected, [=](const Surprise& surprise) {
      return is_whole || (!surprise.subtest.empty() && surprise.status != Status::notrun);
    });
  }

  bool wants_second_attempt(Job job, const FileResult& result, bool warm) const {
    return job.attempt == 0 && run_.options.repeat == 1 &&
           needs_second_attempt(journal_.tests()[job.test], result, warm, journal_.expectations());
  }

  void close_attempt(OpenAttempt open) {
    const Job job = open.job();
    Attempt attempt = open.close();
    // Another lane has just found the fault.
    if (run_.options.bisect && journal_.is_settled(job.test)) return;
    if (ends_bisection(job, attempt.result)) return add_attempt(job, attempt, 1);
    const bool again = wants_second_attempt(job, attempt.result, !attempt.files_before.empty());
    if (!again) attempt.files_before.clear();
    if (job.attempt == 1 && !died_at_exit(attempt.result)) look_for_earlier_culprit(job.test);
    add_attempt(job, attempt, again ? 2 : std::max(run_.options.repeat, job.attempt + 1));
    if (again) follow_ups_.emplace_back(journal_, Job{job.test, 1});
  }

  // If its first worker died as it exited, and its second did not, any file before it may be why.
  void look_for_earlier_culprit(std::uint32_t last_test) {
    const Attempt first = journal_.record_of(last_test).verdict;
    if (first.files_before.empty() || !died_at_exit(first.result)) return;
    const std::set<std::string_view> names(first.files_before.begin(), first.files_before.end());
    std::vector<std::uint32_t> tests;
    for (std::uint32_t test = 0; test < journal_.tests().size(); ++test) {
      if (!names.contains(journal_.tests()[test].name) || !journal_.is_settled(test)) continue;
      const TestRecord record = journal_.record_of(test);
      if (record.attempts == 1 && record.unexpected.empty()) tests.push_back(test);
    }
    journal_.want_second_attempts(tests);
    for (const std::uint32_t test : tests) queue_.push({test, 1});
    observer_.unsettled();
  }

  void add_attempt(Job job, const Attempt& attempt, std::uint32_t wanted) {
    journal_.add_attempt(job, attempt, wanted);
    if (run_.options.repeat > 1 || journal_.is_settled(job.test)) queue_.count_as_done(job.test);
    if (!journal_.is_settled(job.test)) return;
    const TestRecord record = journal_.record_of(job.test);
    if (!record.unexpected.empty()) ++failures_;
    durations_.add(record);
    observer_.settled(record);
  }

  void check_device() {
    if (run_.options.bisect && failures_ != 0) return suspects_.clear();
    for (Lane& lane : lanes_) lane.kill_worker();
    journal_.flush();
    if (const auto silence = probe_device(host_, run_)) {
      journal_.add_device_loss(suspects_);
      throw Error("the device has stopped answering: " + *silence);
    }
    suspects_.clear();
  }

  ProcessHost& host_;
  Journal& journal_;
  const RunInfo& run_;
  const RunObserver& observer_;
  Durations durations_;
  JobQueue queue_;
  std::deque<Lane> lanes_;

  // The rest of a file after a crash, and second attempts. Each gets a fresh process.
  std::deque<OpenAttempt> follow_ups_;

  // The tests that went wrong since one hung. Nothing starts until the device has been probed.
  std::set<std::uint32_t> suspects_;

  bool is_alone_ = false;  // The latest job from the queue must have the machine to itself.
  std::uint32_t failures_ = 0;
};

}  // namespace

void supervise(ProcessHost& host, Journal& journal, std::vector<WorkerPtr> workers,
               const RunObserver& observer) {
  Supervisor(host, journal, std::move(workers), observer).run();
}

}  // namespace shoat
