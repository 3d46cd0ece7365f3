#include "results/runs/history.h"

#include "base/text.h"

namespace shoat {
namespace {

Onset onset_in(std::uint32_t run, const History& before) {
  if (before.last_good) return Onset::after_good_run;
  if (run == 0) return Onset::in_oldest_run;
  return before.ran == 0 ? Onset::when_it_first_ran : Onset::after_flakes;
}

}  // namespace

void History::add(std::uint32_t run, const Outcome& outcome) {
  if (!outcome.is_excused_flake() && outcome.status == Status::pass) {
    onset = Onset::none;
    last_good = run;
  } else if (!outcome.is_excused_flake() && is_problem(outcome.status) && onset == Onset::none) {
    onset = onset_in(run, *this);
    first_bad = run;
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
