#pragma once

// Runs side by side. Every summary is made from this.

#include <array>
#include <map>
#include <string>
#include <vector>

#include "results/runs/accuracy.h"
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

class RunComparison {
 public:
  explicit RunComparison(std::size_t run_count) : run_count_(run_count), accuracy_(run_count) {}

  // Oldest first. Subtests are matched without regard to case, as Piglit lowers it.
  void add(RunOutcomes run);

  const std::vector<ComparedRun>& runs() const { return runs_; }
  // By name in lower case.
  const std::map<std::string, ComparedTest>& tests() const { return tests_; }
  const AccuracyComparison& accuracy() const { return accuracy_; }

 private:
  void add_test(TestOutcomes& test);
  void count(ComparedTest& test);
  std::string distinct_name(const std::string& name) const;

  std::size_t run_count_;
  std::vector<ComparedRun> runs_;
  std::map<std::string, ComparedTest> tests_;
  AccuracyComparison accuracy_;
};

// Reads the runs at `paths`, several at a time.
RunComparison compare_runs(const std::vector<std::string>& paths, const Describe& describe = {});

}  // namespace shoat
