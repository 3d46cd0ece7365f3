#pragma once

// Runs side by side. Every summary is made from this.

#include <array>
#include <map>
#include <string>
#include <vector>

#include "results/runs/accuracy.h"
#include "results/runs/history.h"
#include "results/runs/outcomes.h"
#include "results/tally.h"

namespace shoat {

// A test or a subtest, with an outcome for each run.
struct ComparedRow {
  std::string name;
  std::vector<Outcome> outcomes;
};

// The test's own row has a change only where that does not just repeat its subtests'.
struct ComparedTest {
  ComparedRow own;
  std::vector<ComparedRow> subtests;
};

struct ComparedRun {
  RunInfo info;
  std::vector<std::string> texts;  // What its outcomes refer to.
  Tally tally;
  std::array<std::uint64_t, all_changes.size()> changes{};
  std::uint64_t flakes = 0;      // Tests.
  std::uint64_t unexpected = 0;  // Tests.

  std::uint64_t count_of(Change change) const { return changes[static_cast<std::size_t>(change)]; }
};

// The little that is kept of every run, even of one that has no column.
struct TimelineRun {
  std::string name;
  std::string revision;
  Tally tally;
  std::uint64_t unexpected = 0;  // Tests.
};

enum class RunOrder {
  oldest_first,
  side_by_side,  // Of different drivers, so none is a change of another, and none has a history.
};

class RunComparison {
 public:
  explicit RunComparison(std::size_t run_count, RunOrder order = RunOrder::oldest_first)
      : run_count_(run_count), order_(order), accuracy_(run_count) {}

  // Oldest first, and before add(). It gets no column, and counts only in timeline and histories.
  void add_earlier(const RunOutcomes& run);

  // Oldest first. Subtests are matched without regard to case, as Piglit lowers it.
  void add(RunOutcomes run);

  RunOrder order() const { return order_; }
  const std::vector<ComparedRun>& runs() const { return runs_; }
  // The earlier runs, then runs().
  const std::vector<TimelineRun>& timeline() const { return timeline_; }
  // By name in lower case.
  const std::map<std::string, ComparedTest>& tests() const { return tests_; }
  const AccuracyComparison& accuracy() const { return accuracy_; }

  // As of the last run. It has a streak only if `row` is a problem there.
  History history_of(const ComparedTest& test, const ComparedRow& row) const;

 private:
  void add_test(TestOutcomes& test);
  void count(ComparedTest& test);
  std::string distinct_name(const std::string& name) const;

  std::size_t run_count_;
  RunOrder order_;
  std::vector<TimelineRun> timeline_;
  Histories earlier_;
  std::vector<ComparedRun> runs_;
  std::map<std::string, ComparedTest> tests_;
  AccuracyComparison accuracy_;
};

}  // namespace shoat
