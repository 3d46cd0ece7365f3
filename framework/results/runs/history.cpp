#include "results/runs/history.h"

#include "base/text.h"

namespace shoat {
namespace {

Streak streak_after(const History& before, std::uint32_t run, Status status) {
  if (status == Status::pass) return {};
  if (before.latest == Status::pass) return {Onset::after_good_run, run, before.latest_run};
  if (before.latest == Status::notrun) {
    if (run == 0) return {Onset::in_oldest_run};
    return {before.ran == 0 ? Onset::when_it_first_ran : Onset::after_flakes, run};
  }
  Streak streak = before.streak;
  if (status != before.latest) {
    streak.first_worse = status > before.latest ? run : 0;
    streak.last_milder = status > before.latest ? before.latest_run : 0;
  }
  return streak;
}

}  // namespace

void History::add(std::uint32_t run, const Outcome& outcome) {
  if (outcome.status >= Status::pass && !outcome.is_excused_flake()) {
    streak = streak_after(*this, run, outcome.status);
    latest = outcome.status;
    latest_run = run;
  }
  ran += outcome.status >= Status::pass || outcome.flake ? 1 : 0;
  flakes += outcome.flake ? 1 : 0;
}

void Histories::add(std::uint32_t run, const TestOutcomes& test) {
  OfTest& kept = tests_[lower_case(test.own.name)];
  kept.own.add(run, test.own.outcome);
  for (const NamedOutcome& subtest : test.subtests)
    kept.subtests[lower_case(subtest.name)].add(run, subtest.outcome);
}

History Histories::of(const std::string& test, const std::string* subtest) const {
  const auto kept = tests_.empty() ? tests_.end() : tests_.find(lower_case(test));
  if (kept == tests_.end()) return {};
  if (subtest == nullptr) return kept->second.own;
  const auto found = kept->second.subtests.find(lower_case(*subtest));
  return found == kept->second.subtests.end() ? History{} : found->second;
}

}  // namespace shoat
