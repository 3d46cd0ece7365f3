#include "results/runs/comparison.h"

#include <fmt/core.h>

#include <unordered_map>

#include "base/text.h"

namespace shoat {
namespace {

// Finds the rows of one run's subtests among those of the runs before, or adds them.
class SubtestFinder {
 public:
  SubtestFinder(std::vector<ComparedRow>& rows, std::size_t run_count)
      : rows_(rows), earlier_count_(rows.size()), run_count_(run_count) {}

  // A new row takes `name` away.
  ComparedRow& find(std::size_t position, std::string& name) {
    if (position < earlier_count_ && equal_ignoring_case(rows_[position].name, name))
      return rows_[position];
    for (std::size_t i = by_name_.empty() ? 0 : earlier_count_; i < earlier_count_; ++i)
      by_name_.emplace(lower_case(rows_[i].name), i);
    const auto found = by_name_.empty() ? by_name_.end() : by_name_.find(lower_case(name));
    if (found != by_name_.end()) return rows_[found->second];
    return rows_.emplace_back(ComparedRow{std::move(name), std::vector<Outcome>(run_count_)});
  }

 private:
  std::vector<ComparedRow>& rows_;
  std::size_t earlier_count_;
  std::size_t run_count_;
  std::unordered_map<std::string, std::size_t> by_name_;  // Made only when the order has changed.
};

Change change_of(const Outcome& before, const Outcome& after) {
  const Change change = change_between(before.status, after.status);
  const bool worsened = change == Change::regression || change == Change::new_problem;
  // A known failure that passed by luck has not regressed when it fails again.
  const bool is_back =
      before.is_excused_flake() && !after.unexpected && after.status > Status::warn;
  const bool is_luck = (worsened && (after.is_excused_flake() || is_back)) ||
                       (change == Change::fix && before.is_excused_flake());
  return is_luck ? Change::flake : change;
}

// Piglit lists no subtests for a file that does not build, and none from the one that crashes.
// Once they are listed, a problem that is no worse than the test's own was is not new.
Change subtest_change(const ComparedTest& test, const ComparedRow& row, std::size_t run) {
  const Outcome& before = row.outcomes[run - 1];
  const Outcome& after = row.outcomes[run];
  const Outcome& test_before = test.own.outcomes[run - 1];
  const Change change = change_of(before, after);
  const bool was_hidden =
      !before.present && test_before.counts && after.status <= test_before.status;
  return change == Change::new_problem && was_hidden ? Change::other : change;
}

// A test's status is the worst of its subtests', so most of its changes only repeat theirs.
Change own_change(const ComparedTest& test, std::size_t run) {
  const Outcome& before = test.own.outcomes[run - 1];
  const Outcome& after = test.own.outcomes[run];
  const Change change = change_of(before, after);
  const auto a_subtest_has = [&](Change wanted) {
    return std::ranges::any_of(
        test.subtests, [&](const ComparedRow& row) { return row.outcomes[run].change == wanted; });
  };
  // Taking a failing subtest away fixes nothing.
  if (change == Change::fix) return before.counts ? change : Change::none;
  if (change == Change::none ||
      (after.counts && after.status > std::max(before.status, Status::pass)))
    return change;
  if (a_subtest_has(change)) return Change::none;
  // A subtest that is new and fails has made its test worse.
  if (change == Change::regression)
    return a_subtest_has(Change::new_problem) ? change : Change::none;
  return before.counts || after.counts ? change : Change::none;
}

// Names that differ only in bytes that are not UTF-8 are stored alike. Neither may hide the other.
template <class Find>
ComparedRow& unused_row(std::string& name, std::size_t run, Find find) {
  ComparedRow* row = &find(name);
  for (int number = 2; row->outcomes[run].present; ++number) {
    std::string numbered = fmt::format("{} ({})", name, number);
    row = &find(numbered);
  }
  return *row;
}

TimelineRun timeline_run(std::string name, const RunOutcomes& run) {
  TimelineRun kept{std::move(name), run.info.revision};
  for (const TestOutcomes& test : run.tests) {
    const Outcome& own = test.own.outcome;
    if (own.counts) kept.tally.add(own.status);
    for (const NamedOutcome& subtest : test.subtests) kept.tally.add(subtest.outcome.status);
    kept.unexpected += own.unexpected ? 1 : 0;
  }
  return kept;
}

}  // namespace

void RunComparison::add_earlier(const RunOutcomes& run) {
  for (const TestOutcomes& test : run.tests)
    earlier_.add(static_cast<std::uint32_t>(timeline_.size()), test);
  timeline_.push_back(timeline_run(distinct_name(run.info.name), run));
}

void RunComparison::add(RunOutcomes run) {
  run.info.name = distinct_name(run.info.name);
  const TimelineRun& counted = timeline_.emplace_back(timeline_run(run.info.name, run));
  // A device's name often changes with the version of its driver, and its platform's does not.
  accuracy_.start_run(order_ == RunOrder::side_by_side ? run.info.name : run.info.device.platform);
  runs_.push_back({.info = std::move(run.info),
                   .texts = std::move(run.texts),
                   .tally = counted.tally,
                   .unexpected = counted.unexpected});
  for (TestOutcomes& test : run.tests) add_test(test);
  for (auto& [key, test] : tests_) count(test);
}

History RunComparison::history_of(const ComparedTest& test, const ComparedRow& row) const {
  if (order_ == RunOrder::side_by_side) return {};
  History history = earlier_.of(test.own.name, &row == &test.own ? nullptr : &row.name);
  auto run = static_cast<std::uint32_t>(timeline_.size() - runs_.size());
  for (const Outcome& outcome : row.outcomes) history.add(run++, outcome);
  if (!is_problem(row.outcomes.back().status)) history.streak = {};
  return history;
}

// Every night's folder may be called "results".
std::string RunComparison::distinct_name(const std::string& name) const {
  const bool taken =
      std::ranges::any_of(timeline_, [&](const TimelineRun& run) { return run.name == name; });
  return taken ? distinct_name(fmt::format("{} ({})", name, timeline_.size() + 1)) : name;
}

void RunComparison::add_test(TestOutcomes& test) {
  const std::size_t run = runs_.size() - 1;
  std::string key;
  ComparedTest* compared = nullptr;
  unused_row(test.own.name, run, [&](std::string& name) -> ComparedRow& {
    key = lower_case(name);
    compared = &tests_[key];
    compared->own.outcomes.resize(run_count_);
    if (!compared->own.outcomes[run].present) compared->own.name = std::move(name);
    return compared->own;
  }).outcomes[run] = test.own.outcome;

  if (compared->subtests.empty()) compared->subtests.reserve(test.subtests.size());
  SubtestFinder finder(compared->subtests, run_count_);
  for (std::size_t i = 0; i < test.subtests.size(); ++i) {
    const auto find = [&](std::string& name) -> ComparedRow& { return finder.find(i, name); };
    ComparedRow& row = unused_row(test.subtests[i].name, run, find);
    row.outcomes[run] = test.subtests[i].outcome;
    const auto position = static_cast<std::size_t>(&row - compared->subtests.data());
    for (Accuracy& one : test.subtests[i].accuracy) accuracy_.add(key, position, std::move(one));
  }
}

void RunComparison::count(ComparedTest& test) {
  const std::size_t index = runs_.size() - 1;
  const bool is_compared = index != 0 && order_ == RunOrder::oldest_first;
  ComparedRun& run = runs_.back();
  const auto add_up = [&](const Outcome& outcome) {
    if (outcome.change != Change::none) ++run.changes[static_cast<std::size_t>(outcome.change)];
  };
  for (ComparedRow& row : test.subtests) {
    Outcome& outcome = row.outcomes[index];
    if (is_compared) outcome.change = subtest_change(test, row, index);
    add_up(outcome);
  }
  Outcome& own = test.own.outcomes[index];
  if (is_compared) own.change = own_change(test, index);
  add_up(own);
  run.flakes += own.flake ? 1 : 0;
}

}  // namespace shoat
