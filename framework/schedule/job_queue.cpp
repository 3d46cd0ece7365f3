#include "schedule/job_queue.h"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "base/files.h"

namespace shoat {
namespace {

// On a GPU a new worker costs as much as twenty files, so the order of a run asks for few.
enum class Turn {
  external,  // While no lane has a warm worker to give up.
  refusal,   // A refused build counts only in a fresh worker.
  ordinary,
  last_file,  // Its failure ends a worker, which then needs no replacement.
};

// What is cheap to know of a file without parsing it.
struct Glance {
  std::uint64_t size = 0;
  std::string text;  // Of a small one.
};

Glance glance_at(const TestEntry& test) {
  constexpr std::uint64_t most_read = 4096;
  const auto path = std::filesystem::path(test.directory) / test.file;
  try {
    const std::uint64_t size = std::filesystem::file_size(path);
    return {size, size <= most_read ? read_file(path, most_read) : ""};
  } catch (const std::exception&) {
    return {};
  }
}

double guessed_seconds(const Glance& file) {
  constexpr double least = 0.1;
  constexpr double per_byte = 1e-5;
  // A few lines with a matrix stand for dozens of builds.
  constexpr double with_matrix = 3;
  if (file.text.find("matrix:") != std::string::npos) return with_matrix;
  return least + per_byte * static_cast<double>(file.size);
}

// Its expected seconds, and its turn.
std::pair<double, Turn> place_of(const TestEntry& test, std::optional<double> remembered,
                                 const Expectations& expectations) {
  constexpr double longest_put_off = 2;
  if (test.file.empty()) return {remembered.value_or(guessed_seconds({})), Turn::external};
  const Glance file = remembered.value_or(0) > longest_put_off ? Glance{} : glance_at(test);
  const double seconds = remembered.value_or(guessed_seconds(file));
  if (seconds > longest_put_off) return {seconds, Turn::ordinary};
  if (file.text.find("expect_build_fail") != std::string::npos) return {seconds, Turn::refusal};
  const bool may_fail = expectations.judge(test.name, {.status = Status::fail}).unexpected.empty();
  return {seconds, may_fail ? Turn::last_file : Turn::ordinary};
}

// Any more would save no worker, and could leave a lane idle at the end. The quickest stay.
void put_off_one_a_lane(std::vector<Turn>& turns, const std::vector<double>& seconds,
                        std::size_t lanes) {
  std::vector<std::size_t> put_off;
  for (std::size_t test = turns.size(); test-- > 0;) {
    if (turns[test] == Turn::last_file) put_off.push_back(test);
  }
  std::ranges::stable_sort(put_off, {}, [&](std::size_t test) { return seconds[test]; });
  for (std::size_t i = lanes; i < put_off.size(); ++i) turns[put_off[i]] = Turn::ordinary;
}

}  // namespace

JobQueue::JobQueue(const Journal& journal, const Durations& durations)
    : journal_(journal), seconds_(journal.tests().size()) {
  std::vector<Job> jobs = journal.unfinished_jobs();
  std::vector<Turn> turns(seconds_.size());
  for (const Job job : jobs) {
    double& seconds = seconds_[job.test];
    if (seconds == 0) {
      const TestEntry& test = journal.tests()[job.test];
      std::tie(seconds, turns[job.test]) =
          place_of(test, durations.seconds_of(test), journal.expectations());
    }
    total_seconds_ += seconds;
  }
  put_off_one_a_lane(turns, seconds_, journal.run().options.jobs);
  // By attempt, so that the rounds of --repeat come one after the other.
  std::ranges::sort(jobs, {}, [&](Job job) {
    return std::tuple(runs_alone(job), job.attempt, turns[job.test], -seconds_[job.test], job.test);
  });
  jobs_.assign(jobs.begin(), jobs.end());
}

Job JobQueue::pop() {
  const Job job = jobs_.front();
  jobs_.pop_front();
  return job;
}

void JobQueue::push(Job job) {
  total_seconds_ += seconds_[job.test];
  jobs_.push_back(job);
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
