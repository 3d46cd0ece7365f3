#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "process/pipe.h"

namespace shoat {

// Takes over standard output. What kernels and drivers print there passes through a filter, in
// whole lines and as it comes; only write() reaches the real output unchanged. A process has at
// most one, and a crash waits for it to pass on the driver's last words.
class StdoutRelay {
 public:
  using Filter = std::function<std::string(std::string_view)>;

  explicit StdoutRelay(Filter filter);
  StdoutRelay(const StdoutRelay&) = delete;

  // Leaves standard output pointing at standard error, for what a driver prints as it exits.
  ~StdoutRelay();

  // Writes `text` after all that others have printed so far.
  void write(std::string_view text) { write_after_others(text, false); }
  void write_on_new_line(std::string_view text) { write_after_others(text, true); }

 private:
  static void wait_until_relayed();
  void request_flush() const;
  void relay_until_stopped();
  void pass_on(bool unfinished_line_too);
  void write_after_others(std::string_view text, bool on_new_line);
  void send(std::string_view text);

  Filter filter_;
  Descriptor real_output_;
  Pipe printed_ = make_pipe();
  Pipe flush_requests_ = make_pipe();

  std::mutex mutex_;
  std::string unsent_;
  bool at_line_start_ = true;

  std::atomic<unsigned> flushes_ = 0;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace shoat
