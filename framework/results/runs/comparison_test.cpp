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

TEST(RunComparison, ACrashAtExitIsNotHiddenByASubtestsRegression) {
  const TestRecord good = file_with(pass, {{"a", pass}});
  const TestRecord bad = file_with(crash, {{"a", fail}});
  EXPECT_THAT(changes(good, {bad}), ElementsAre("t: regression", "a: regression"));
  EXPECT_THAT(changes(bad, {good}), ElementsAre("t: fix", "a: fix"));
}

TEST(RunComparison, ANewFailingSubtestRegressesItsTest) {
  EXPECT_THAT(
      changes(file_with(pass, {{"a", pass}}), {file_with(fail, {{"a", pass}, {"b", fail}})}),
      ElementsAre("t: regression", "b: new problem"));
}

TEST(RunComparison, SubtestsThatAFailedTestHidAreNewProblemsOnlyIfWorse) {
  EXPECT_THAT(changes(file_with(fail, {}), {file_with(fail, {{"a", fail}})}),
              ElementsAre("a: other"));
  EXPECT_THAT(changes(file_with(fail, {}), {file_with(crash, {{"a", crash}})}),
              ElementsAre("t: regression", "a: new problem"));
}

TEST(RunComparison, AnExcusedFlakeBesideAnOldFailureIsNoRegression) {
  TestRecord flaky = file_with(crash, {{"a", fail}, {"b", crash}});
  flaky.flake = true;
  flaky.unexpected = {{"a", fail}};
  EXPECT_THAT(changes(file_with(fail, {{"a", fail}, {"b", pass}}), {flaky}),
              ElementsAre("b: flake"));
}

TEST(RunComparison, ResultsOfOneNameAreAllKept) {
  const TestRecord first = file_with(pass, {{"x", pass}, {"y", pass}, {"a", pass}});
  const TestRecord twins = file_with(fail, {{"a", fail}, {"a", pass}});
  const Tally tally = compared({{first}, {twins, file_with(skip, {})}}).runs()[1].tally;
  EXPECT_EQ(std::tuple(tally[pass], tally[fail], tally[skip]), std::tuple(1, 1, 1));
}

TEST(RunOutcomes, TimeThatNoSubtestMeasuredIsSharedOrGoesToTheOneThatHung) {
  const auto seconds_with = [](Status second) {
    TestRecord record = file_with(second, {{"a", pass}, {"b", second}});
    record.verdict.end = 10;
    record.verdict.result.subtests[0].times = {.build = 7, .launch = 2};
    RunOutcomes run({});
    run.add(record, {});
    const auto& subtests = run.tests[0].subtests;
    return std::pair(subtests[0].outcome.seconds, subtests[1].outcome.seconds);
  };
  EXPECT_EQ(seconds_with(pass), std::pair(6.0F, 4.0F));
  EXPECT_EQ(seconds_with(timeout), std::pair(2.0F, 8.0F));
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
