#include "results/runs/history.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "results/runs/comparison.h"

namespace shoat {
namespace {

// A letter a night: pass, fail, crash, skip, absent (-), an excused flake that passed (P) or failed
// (F), and a flake that is not excused (X).
RunOutcomes night_of(char letter) {
  const std::map<char, Status> statuses{
      {'p', Status::pass}, {'f', Status::fail}, {'c', Status::crash}, {'s', Status::skip},
      {'P', Status::pass}, {'F', Status::fail}, {'X', Status::fail}};
  RunOutcomes run({.name = "night"});
  if (letter == '-') return run;
  const Outcome outcome{.status = statuses.at(letter),
                        .present = true,
                        .counts = true,
                        .flake = letter < 'a',
                        .unexpected = letter == 'X'};
  run.tests.push_back({{"t", {.present = true}}, {{letter == 'c' ? "CASE" : "case", outcome}}});
  return run;
}

History history_with_columns(std::string_view nights, std::size_t columns) {
  RunComparison comparison(columns);
  for (const char letter : nights.substr(0, nights.size() - columns))
    comparison.add_earlier(night_of(letter));
  for (const char letter : last_bytes(nights, columns)) comparison.add(night_of(letter));
  const ComparedTest& test = comparison.tests().at("t");
  return comparison.history_of(test, test.subtests.at(0));
}

// It must not matter how many of the nights have columns.
History history_over(std::string_view nights) {
  const History whole = history_with_columns(nights, nights.size());
  for (std::size_t columns = 1; columns < nights.size(); ++columns)
    EXPECT_EQ(history_with_columns(nights, columns), whole) << nights << " in " << columns;
  return whole;
}

std::pair<std::uint32_t, std::uint32_t> sides_of(std::string_view nights) {
  const History history = history_over(nights);
  EXPECT_EQ(history.streak.onset, Onset::after_good_run) << nights;
  return {history.streak.last_good, history.streak.first_bad};
}

TEST(History, AStreakStartsAfterTheLastPass) {
  EXPECT_EQ(sides_of("ppf"), std::pair(1U, 2U));
  EXPECT_EQ(sides_of("fpfcf"), std::pair(1U, 2U));
  EXPECT_EQ(sides_of("pfppXf"), std::pair(3U, 4U));
}

TEST(History, SkipsAndExcusedFlakesNeitherStartNorEndAStreak) {
  EXPECT_EQ(sides_of("ps-PFf"), std::pair(0U, 5U));
  EXPECT_EQ(sides_of("pfs-PFf"), std::pair(0U, 1U));
  EXPECT_EQ(history_over("ppF").streak.onset, Onset::none);
}

TEST(History, OnlyAProblemHasAStreak) {
  for (const char* nights : {"pfp", "pfs", "pfP"})
    EXPECT_EQ(history_over(nights).streak.onset, Onset::none) << nights;
}

TEST(History, AFailureThatBecomesACrashKeepsBothNights) {
  EXPECT_EQ(history_over("pffscc").streak, (Streak{Onset::after_good_run, 1, 0, 4, 2}));
  EXPECT_EQ(history_over("pfcf").streak, (Streak{Onset::after_good_run, 1, 0}));
  EXPECT_EQ(history_over("fcpc").streak, (Streak{Onset::after_good_run, 3, 2}));
}

TEST(History, SaysWhyThereIsNoGoodRun) {
  EXPECT_EQ(history_over("fff").streak.onset, Onset::in_oldest_run);
  EXPECT_EQ(history_over("-sff").streak.onset, Onset::when_it_first_ran);
  EXPECT_EQ(history_over("-sff").streak.first_bad, 2U);
  EXPECT_EQ(history_over("PFf").streak.onset, Onset::after_flakes);
}

TEST(History, TheFlakeRateIsOfTheRunsInWhichItRan) {
  const History history = history_over("pP-sFXfp");
  EXPECT_EQ(std::pair(history.flakes, history.ran), std::pair(3U, 6U));
}

TEST(SideBySide, NoDriverIsAChangeOrADriftOfAnother) {
  for (const RunOrder order : {RunOrder::oldest_first, RunOrder::side_by_side}) {
    RunComparison comparison(2, order);
    for (const auto& [letter, error] : {std::pair{'p', 1.0}, {'f', 2.0}}) {
      RunOutcomes run = night_of(letter);
      run.tests[0].subtests[0].accuracy.push_back({.function = "sin", .error = error});
      comparison.add(std::move(run));
    }
    const bool compares = order == RunOrder::oldest_first;
    const ComparedTest& test = comparison.tests().at("t");
    EXPECT_EQ(comparison.runs()[1].count_of(Change::regression), compares ? 1 : 0);
    EXPECT_EQ(comparison.history_of(test, test.subtests[0]).streak.onset != Onset::none, compares);
    EXPECT_EQ(comparison.accuracy().functions()[0].standing(1) == Standing::drifting, compares);
  }
}

}  // namespace
}  // namespace shoat
