#include "results/strikes.h"

#include <algorithm>

namespace shoat {

Strikes::Cause Strikes::cause_between(const MachineState& then, const MachineState& now) {
  if (now.boot != then.boot) return Cause::restart;
  const bool is_unharmed =
      now.container == then.container && now.out_of_memory_kills == then.out_of_memory_kills;
  return is_unharmed ? Cause::kill : Cause::collapse;
}

void Strikes::add(Cause cause, const std::set<std::uint32_t>& tests) {
  if (cause == Cause::collapse || cause == Cause::kill) {
    kills_.push_back({cause, tests});
  } else {
    lasting_.insert(tests.begin(), tests.end());
  }
}

void Strikes::note_progress(std::uint32_t test, std::uint64_t steps) {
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
  constexpr std::size_t kills_for_a_strike = 5;
  return lasting_.count(test) + uncancelled(Cause::collapse, test) +
             uncancelled(Cause::kill, test) / kills_for_a_strike >=
         most_strikes;
}

std::size_t Strikes::uncancelled(Cause cause, std::uint32_t test) const {
  std::size_t own = 0;
  std::size_t others = 0;
  for (const Kill& kill : kills_) {
    if (kill.cause != cause) continue;
    if (kill.suspects.contains(test)) {
      ++own;
    } else if (!kill.is_explained) {
      ++others;
    }
  }
  return own - std::min(own, others);
}

}  // namespace shoat
