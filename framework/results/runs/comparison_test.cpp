#include "results/runs/comparison.h"

#include <gmock/gmock.h>

namespace shoat {
namespace {

using enum Status;
using testing::ElementsAre;
using testing::IsEmpty;

TestRecord file_with(Status status, const std::vector<std::pair<std::string, Status>>& subtests) {
  TestRecord record{.entry = {"t"}, .attempts = 1};
  record.verdict.result.status = status;
  if (is_problem(status)) record.unexpected.push_back({"", status});
  for (const auto& [name, subtest_status] : subtests) {
    record.verdict.result.subtests.push_back({.name = name, .status = subtest_status, .ran = true});
    if (is_problem(subtest_status)) record.unexpected.push_back({name, subtest_status});
  }
  return record;
}

RunComparison compared(const std::vector<std::vector<TestRecord>>& runs) {
  RunComparison comparison(runs.size());
  for (const auto& records : runs) {
    RunOutcomes run({.name = "night"});
    for (const TestRecord& record : records) run.add(record, {});
    comparison.add(std::move(run));
  }
  return comparison;
}

std::vector<std::string> changes(const TestRecord& before, const std::vector<TestRecord>& after) {
  const RunComparison comparison = compared({{before}, after});
  const ComparedTest& test = comparison.tests().at("t");
  std::vector<ComparedRow> rows{test.own};
  rows.insert(rows.end(), test.subtests.begin(), test.subtests.end());
  std::vector<std::string> found;
  for (const ComparedRow& row : rows) {
    if (const Change change = row.outcomes[1].change; change != Change::none)
      found.push_back(row.name + ": " + std::string(name_of(change)));
  }
  return found;
}

TEST(Change, FollowsPiglitsOrder) {
  const std::array order{pass, warn, dmesg_warn, fail, dmesg_fail, timeout, crash, incomplete};
  for (std::size_t better = 0; better < order.size(); ++better) {
    EXPECT_EQ(change_between(order[better], order[better]), Change::none);
    for (std::size_t worse = better + 1; worse < order.size(); ++worse) {
      EXPECT_EQ(change_between(order[better], order[worse]), Change::regression);
      EXPECT_EQ(change_between(order[worse], order[better]), Change::fix);
    }
  }
}

TEST(Change, SkipAndNotrunStandOutsideTheOrder) {
  for (const Status outside : {skip, notrun}) {
    EXPECT_EQ(change_between(pass, outside), Change::lost_coverage);
    EXPECT_EQ(change_between(fail, outside), Change::other);
    EXPECT_EQ(change_between(outside, pass), Change::other);
    EXPECT_EQ(change_between(outside, crash), Change::new_problem);
    EXPECT_EQ(change_between(outside, skip), Change::none);
  }
}

TEST(RunComparison, ASubtestsChangeIsNotRepeatedForItsTest) {
  EXPECT_THAT(changes(file_with(pass, {{"a", pass}}), {file_with(fail, {{"a", fail}})}),
              ElementsAre("a: regression"));
  EXPECT_THAT(changes(file_with(pass, {{"a", pass}}), {}), ElementsAre("a: lost coverage"));
  EXPECT_THAT(changes(file_with(pass, {{"a", pass}}), {file_with(skip, {})}),
              ElementsAre("a: lost coverage"));
}

TEST(RunComparison, ACrashAfterPassingSubtestsCountsAndRegresses) {
  const TestRecord good = file_with(pass, {{"a", pass}});
  TestRecord crashed = file_with(crash, {{"a", pass}});
  for (int with_stand_in = 0; with_stand_in < 2; ++with_stand_in) {
    EXPECT_THAT(changes(good, {crashed}), ElementsAre("t: regression"));
    EXPECT_THAT(changes(crashed, {good}), ElementsAre("t: fix"));
    const Tally tally = compared({{crashed}}).runs()[0].tally;
    EXPECT_EQ(std::tuple(tally[pass], tally[crash], tally.total()), std::tuple(1, 1, 2));
    crashed.verdict.result.subtests.push_back({std::string(exit_subtest_name), crash});
  }
}

TEST(RunComparison, RemovingAFailingSubtestIsNoFix) {
  EXPECT_THAT(
      changes(file_with(fail, {{"a", pass}, {"b", fail}}), {file_with(pass, {{"a", pass}})}),
      ElementsAre("b: other"));
}

TEST(RunComparison, MatchesSubtestsInAnyOrderAndCase) {
  EXPECT_THAT(changes(file_with(fail, {{"Äb", pass}, {"c", fail}}),
                      {file_with(fail, {{"C", fail}, {"äb", pass}})}),
              IsEmpty());
}

TEST(RunComparison, OnlyAnExcusedFlakeIsNoRegression) {
  const TestRecord good = file_with(pass, {{"a", pass}});
  TestRecord flaky = file_with(fail, {{"a", fail}});
  flaky.flake = true;
  EXPECT_THAT(changes(good, {flaky}), ElementsAre("a: regression"));
  flaky.unexpected.clear();
  EXPECT_THAT(changes(good, {flaky}), ElementsAre("a: flake"));
  EXPECT_THAT(changes(flaky, {good}), ElementsAre("a: flake"));
}

TEST(RunComparison, RunsOfOneNameAreToldApart) {
  const RunComparison comparison = compared({{}, {}, {}});
  EXPECT_EQ(comparison.runs()[0].info.name, "night");
  EXPECT_EQ(comparison.runs()[2].info.name, "night (3)");
}

}  // namespace
}  // namespace shoat
