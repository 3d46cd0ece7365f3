#pragma once

#include <cstdint>
#include <string>

#include "base/stopwatch.h"
#include "base/style.h"
#include "results/record.h"
#include "results/tally.h"

namespace shoat {

// Shows on standard output how a run is going: one line that is redrawn on a terminal, and a
// plain line now and then in a log. Unexpected results and flakes get a line as they come.
class Progress {
 public:
  explicit Progress(std::uint64_t test_count);
  Progress(const Progress&) = delete;
  ~Progress() { erase_line(); }

  // For a test that an earlier session has finished.
  void count(const TestRecord& record);
  void add(const TestRecord& record);
  void forget_counts();
  std::uint64_t tests_left() const { return test_count_ - finished_; }

  // `fraction_done` is of the time that this session is expected to take.
  void tick(double fraction_done);

 private:
  std::string line(double fraction_done) const;
  void erase_line();

  std::uint64_t test_count_;
  bool on_terminal_;
  Style style_;
  std::uint64_t finished_ = 0;
  std::uint64_t unexpected_ = 0;
  Tally tally_;
  Stopwatch since_start_;
  Stopwatch since_shown_;
  bool is_drawn_ = false;
};

}  // namespace shoat
