#pragma once

#include <algorithm>
#include <cstdint>

#include "results/result.h"

namespace shoat {

// How often a test was running when everything stopped, and so may have been the cause.
class Strikes {
 public:
  enum class Cause {
    device_loss,
    restart,  // Of the machine.
    kill,     // Of shoat alone: by the user, or along with a container that the test took down.
  };

  std::uint32_t count() const { return lasting_ + kills_; }
  void add(Cause cause) { ++(cause == Cause::kill ? kills_ : lasting_); }

  // A test that gets further than it was when shoat was killed did not cause that.
  void note_progress(const FileResult& so_far) {
    const std::size_t steps =
        so_far.builds.size() +
        static_cast<std::size_t>(std::ranges::count(so_far.subtests, true, &SubtestResult::ran));
    if (steps <= most_steps_) return;
    most_steps_ = steps;
    kills_ = 0;
  }

  void note_end_of_attempt() { most_steps_ = kills_ = 0; }

 private:
  std::uint32_t lasting_ = 0;
  std::uint32_t kills_ = 0;
  std::size_t most_steps_ = 0;
};

}  // namespace shoat
