#pragma once

// What a result has done over many runs: since when it is bad, and how often it is flaky.

#include <compare>
#include <string>
#include <unordered_map>

#include "results/runs/outcomes.h"

namespace shoat {

// What came before the first bad run of a streak.
enum class Onset : std::uint8_t {
  none,  // There is no streak.
  after_good_run,
  in_oldest_run,
  when_it_first_ran,
  after_flakes,  // It had run, but only as an excused flake.
};

// Runs are numbered along RunComparison::timeline().
struct Streak {
  Onset onset = Onset::none;
  std::uint32_t first_bad = 0;
  std::uint32_t last_good = 0;  // Only after a good run.
  // Where a known failure has since become worse, as by crashing. Both are 0 if it has not.
  std::uint32_t first_worse = 0;
  std::uint32_t last_milder = 0;

  auto operator<=>(const Streak&) const = default;
};

struct History {
  Streak streak;
  Status latest = Status::notrun;  // Of the last run that said anything of the driver.
  std::uint32_t latest_run = 0;
  std::uint32_t ran = 0;
  std::uint32_t flakes = 0;

  // Oldest first. A run in which it did not run, or was an excused flake, says nothing of the
  // driver, and so neither starts nor ends a streak.
  void add(std::uint32_t run, const Outcome& outcome);

  bool operator==(const History&) const = default;
};

// The histories of runs of which nothing else is kept. Names match without regard to case.
class Histories {
 public:
  void add(std::uint32_t run, const TestOutcomes& test);

  // Of the test itself where `subtest` is null.
  History of(const std::string& test, const std::string* subtest) const;

 private:
  struct OfTest {
    History own;
    std::unordered_map<std::string, History> subtests;
  };

  std::unordered_map<std::string, OfTest> tests_;
};

}  // namespace shoat
