#pragma once

#include <chrono>

namespace shoat {

class Stopwatch {
 public:
  // To the microsecond, so that the number is short in JSON.
  double seconds() const {
    return Seconds(std::chrono::round<std::chrono::microseconds>(Clock::now() - start_)).count();
  }
  void restart() { start_ = Clock::now(); }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  Clock::time_point start_ = Clock::now();
};

// Whether a user may give this as a timeout.
constexpr bool is_usable_timeout(double seconds) { return seconds > 0 && seconds < 1e9; }

// Adds its own lifetime to a total, also when an exception ends the scope.
class ScopedTimer {
 public:
  explicit ScopedTimer(double& total_seconds) : total_seconds_(total_seconds) {}
  ScopedTimer(const ScopedTimer&) = delete;
  ~ScopedTimer() { total_seconds_ += watch_.seconds(); }

 private:
  double& total_seconds_;
  Stopwatch watch_;
};

}  // namespace shoat
