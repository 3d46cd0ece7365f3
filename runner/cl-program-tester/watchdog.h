#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace shoat::tester {

// Calls `on_expiry`, from a thread of its own, unless it is destroyed within `seconds`.
// Time in which a debugger has stopped the process does not count.
class Watchdog {
 public:
  Watchdog(double seconds, std::function<void()> on_expiry);

  void set_paused(bool paused) { is_paused_ = paused; }

 private:
  std::atomic<bool> is_paused_ = false;
  std::jthread thread_;
};

}  // namespace shoat::tester
