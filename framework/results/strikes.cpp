#include "results/strikes.h"

#include <algorithm>

namespace shoat {

void Strikes::add(Cause cause, const std::set<std::uint32_t>& tests) {
  if (cause == Cause::kill) {
    kills_.push_back({tests});
  } else {
    lasting_.insert(tests.begin(), tests.end());
  }
}

void Strikes::note_progress(std::uint32_t test, const FileResult& so_far) {
  const auto subtests = std::ranges::count(so_far.subtests, true, &SubtestResult::ran);
  const std::size_t steps = so_far.builds.size() + static_cast<std::size_t>(subtests);
  if (steps <= most_steps_[test]) return;
  most_steps_[test] = steps;
  for (Kill& kill : kills_) kill.suspects.erase(test);
}

void Strikes::note_end_of_attempt(std::uint32_t test) {
  const bool was_given_up = is_out(test);
  for (Kill& kill : kills_) {
    if (kill.suspects.erase(test) != 0 && was_given_up) kill.is_explained = true;
  }
  most_steps_.erase(test);
}

bool Strikes::is_suspect(std::uint32_t test) const {
  return lasting_.contains(test) || std::ranges::any_of(kills_, [=](const Kill& kill) {
           return kill.suspects.contains(test);
         });
}

bool Strikes::is_out(std::uint32_t test) const {
  constexpr std::size_t most_strikes = 2;
  std::size_t own = 0;
  std::size_t others = 0;
  for (const Kill& kill : kills_) {
    if (kill.suspects.contains(test)) {
      ++own;
    } else if (!kill.is_explained) {
      ++others;
    }
  }
  return lasting_.count(test) + own - std::min(own, others) >= most_strikes;
}

}  // namespace shoat
