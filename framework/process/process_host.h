#pragma once

#include <poll.h>
#include <sys/types.h>

#include <csignal>
#include <map>
#include <optional>
#include <vector>

#include "base/diagnostic.h"
#include "base/files.h"
#include "process/guardian.h"

namespace shoat {

// Thrown when the user or the system asks this process to stop.
class Interrupted : public Error {
 public:
  using Error::Error;
};

// Waits for all children at once, and sees to it that nothing they started outlives it.
// A process has at most one.
class ProcessHost {
 public:
  ProcessHost();
  ProcessHost(const ProcessHost&) = delete;
  ~ProcessHost();

  // Sleeps until a watched descriptor has data, a child ends or `seconds` have passed.
  // Throws Interrupted on SIGINT, SIGTERM and SIGHUP.
  void wait(double seconds);

  // NAME=VALUE for each child from now on, over ours and under its own.
  void set_environment(std::vector<std::string> settings) { environment_ = std::move(settings); }
  const std::vector<std::string>& environment() const { return environment_; }

  void watch(int descriptor);
  void unwatch(int descriptor);
  bool is_readable(int descriptor) const;

  // Each child leads a process group, which ends with it.
  void adopt(pid_t child);
  void kill_and_forget(pid_t child);

  // waitpid's status, once the child has ended.
  std::optional<int> wait_status(pid_t child) const;

 private:
  void handle_signals();
  void reap();
  void end_descendants();

  Guardian guardian_;
  std::vector<pid_t> not_ours_;  // The guardian, and any child that our parent's exec left us.
  std::vector<std::string> environment_;
  sigset_t earlier_mask_{};
  Descriptor signals_;
  std::vector<pollfd> watched_;
  std::map<pid_t, std::optional<int>> children_;
};

}  // namespace shoat
