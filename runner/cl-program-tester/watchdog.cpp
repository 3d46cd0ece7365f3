#include "watchdog.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace shoat::tester {

Watchdog::Watchdog(double seconds, std::function<void()> on_expiry)
    : thread_([this, seconds, on_expiry = std::move(on_expiry)](const std::stop_token& stop) {
        constexpr std::chrono::milliseconds tick(50);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never_notified;
        for (auto waited = tick.zero(); waited < std::chrono::duration<double>(seconds);
             waited += is_paused_ ? tick.zero() : tick) {
          never_notified.wait_for(lock, stop, tick, [] { return false; });
          if (stop.stop_requested()) return;
        }
        on_expiry();
      }) {}

}  // namespace shoat::tester
