#include "results/runs/reading.h"

#include <deque>
#include <future>
#include <span>

#include "process/process_table.h"
#include "results/runs/run_reader.h"

namespace shoat {
namespace {

RunOutcomes read_outcomes(const std::string& path, const Describe& describe, Depth depth) {
  const std::unique_ptr<RunReader> reader = RunReader::open(path, depth);
  RunOutcomes run(reader->info());
  if (run.info.name.empty()) run.info.name = path;
  reader->for_each_test([&](const TestRecord& record) { run.add(record, describe); });
  return run;
}

// Hands out runs in the order of their paths, and meanwhile reads those that follow.
class RunQueue {
 public:
  RunQueue(std::vector<std::string> paths, Describe describe, Depth depth)
      : paths_(std::move(paths)), describe_(std::move(describe)), depth_(depth) {}

  std::size_t left() const { return paths_.size() - taken_; }
  const std::string& next_path() const { return paths_[taken_]; }

  // One that throws is taken all the same.
  RunOutcomes take() {
    while (readers_.size() < std::min(most_readers_, left())) {
      readers_.push_back(std::async(std::launch::async, read_outcomes,
                                    paths_[taken_ + readers_.size()], describe_, depth_));
    }
    std::future<RunOutcomes> reader = std::move(readers_.front());
    readers_.pop_front();
    ++taken_;
    return reader.get();
  }

 private:
  std::vector<std::string> paths_;
  Describe describe_;
  Depth depth_;
  std::size_t most_readers_ = std::min(usable_processors(), 8U);  // Each holds a whole file.
  std::size_t taken_ = 0;
  std::deque<std::future<RunOutcomes>> readers_;
};

bool has_run(const TestOutcomes& test) { return test.own.outcome.status >= Status::pass; }

std::optional<RunOutcomes> take_usable(RunQueue& queue, std::vector<UnusableRun>& left_out) {
  const std::string path = queue.next_path();
  try {
    RunOutcomes run = queue.take();
    if (!run.info.finished) throw Error("the run is not finished");
    if (std::ranges::none_of(run.tests, has_run)) throw Error("no test ran");
    return run;
  } catch (const std::exception& exception) {
    left_out.push_back({path, diagnose(exception).message});
    return std::nullopt;
  }
}

// From the newest back, since only reading tells which runs can be columns.
std::deque<RunOutcomes> read_columns(const std::vector<std::string>& paths, std::size_t most,
                                     const Describe& describe, Nights& nights) {
  std::deque<RunOutcomes> columns;
  RunQueue queue({paths.rbegin(), paths.rend()}, describe, Depth::everything);
  while (queue.left() != 0 && columns.size() < most) {
    const std::string path = queue.next_path();
    std::optional<RunOutcomes> run = take_usable(queue, nights.left_out);
    if (!run) continue;
    if (queue.left() + 1 == paths.size()) nights.newest = run;
    columns.push_front(std::move(*run));
    nights.paths.insert(nights.paths.begin(), path);
  }
  return columns;
}

void read_earlier(std::span<const std::string> paths, Nights& nights) {
  std::vector<UnusableRun> left_out;
  for (RunQueue queue({paths.begin(), paths.end()}, {}, Depth::statuses); queue.left() != 0;) {
    if (const auto run = take_usable(queue, left_out)) nights.comparison.add_earlier(*run);
  }
  nights.left_out.insert(nights.left_out.end(), left_out.rbegin(), left_out.rend());
}

}  // namespace

RunComparison compare_runs(const std::vector<std::string>& paths, const Describe& describe) {
  RunComparison comparison(paths.size());
  for (RunQueue queue(paths, describe, Depth::everything); queue.left() != 0;)
    comparison.add(queue.take());
  return comparison;
}

Nights read_nights(const std::vector<std::string>& paths, std::size_t most_columns,
                   const Describe& describe) {
  Nights nights;
  std::deque<RunOutcomes> columns = read_columns(paths, most_columns, describe, nights);
  nights.comparison = RunComparison(columns.size());
  read_earlier({paths.data(), paths.size() - columns.size() - nights.left_out.size()}, nights);
  for (RunOutcomes& run : columns) nights.comparison.add(std::move(run));
  return nights;
}

}  // namespace shoat
