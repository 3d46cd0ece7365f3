#include "report/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <utility>

#include "report/console.h"
#include "report/run_summary.h"

namespace shoat {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";

// The longest files start first, so those that end first have had a small share of the time.
constexpr double least_fraction_to_estimate_from = 0.02;

// A line that wrapped could not be erased, so the terminal is told to cut it off instead.
std::string without_wrapping(const std::string& text) { return "\x1b[?7l" + text + "\x1b[?7h"; }

}  // namespace

Progress::Progress(std::uint64_t test_count)
    : test_count_(test_count),
      on_terminal_(is_capable_terminal(STDOUT_FILENO)),
      style_(Style::for_descriptor(STDOUT_FILENO)) {}

void Progress::count(const TestRecord& record) {
  ++finished_;
  if (!record.unexpected.empty()) ++unexpected_;
  tally_.add(record.verdict.result);
}

void Progress::add(const TestRecord& record) {
  count(record);
  if (record.unexpected.empty() && !record.flake) return;
  erase_line();
  print_now(verdict_line(record, style_));
}

void Progress::forget_counts() {
  finished_ = unexpected_ = 0;
  tally_ = {};
}

void Progress::tick(double fraction_done) {
  // Often at first, and then rarely enough that a night's log stays short.
  const double log_period = std::clamp(since_start_.seconds() / 4, 2.0, 30.0);
  const double terminal_period = is_drawn_ ? 0.1 : 0;
  if (since_shown_.seconds() < (on_terminal_ ? terminal_period : log_period)) return;
  since_shown_.restart();
  const std::string text = line(fraction_done);
  print_now(on_terminal_ ? std::string(clear_line) + without_wrapping(text) : text + "\n");
  is_drawn_ = on_terminal_;
}

std::string Progress::line(double fraction_done) const {
  const double elapsed = since_start_.seconds();
  std::string text =
      fmt::format("[{}] {}/{} tests", duration_text(elapsed), finished_, test_count_);
  if (fraction_done >= least_fraction_to_estimate_from)
    text += fmt::format(", about {} left",
                        duration_text(elapsed * (1 - fraction_done) / fraction_done));
  if (finished_ != 0)
    text += fmt::format("; {} unexpected; {}", unexpected_, describe(tally_, style_));
  return text;
}

void Progress::erase_line() {
  if (std::exchange(is_drawn_, false)) print_now(clear_line);
}

}  // namespace shoat
