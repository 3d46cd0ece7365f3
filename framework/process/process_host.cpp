#include "process/process_host.h"

#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "base/stopwatch.h"
#include "base/text.h"
#include "process/process_table.h"

namespace shoat {
namespace {

sigset_t signals_to_wait_for() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGCHLD, SIGINT, SIGTERM}) sigaddset(&signals, signal);
  struct sigaction hang_up {};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);  // Unless under nohup.
  return signals;
}

}  // namespace

ProcessHost::ProcessHost() : not_ours_(children_of_this_process()) {
  // What a child leaves behind becomes our child, even if it has left its process group.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  // A dead reader or a file size limit must be an error from write(), not our end.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  const sigset_t signals = signals_to_wait_for();
  sigprocmask(SIG_BLOCK, &signals, &earlier_mask_);
  signals_ = Descriptor(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!signals_) throw_system_error("cannot wait for signals");
  watch(signals_.get());
}

ProcessHost::~ProcessHost() {
  end_descendants();
  // Signals that came since would otherwise be delivered now.
  for (signalfd_siginfo info{}; read(signals_.get(), &info, sizeof info) > 0;) continue;
  sigprocmask(SIG_SETMASK, &earlier_mask_, nullptr);
}

void ProcessHost::wait(double seconds) {
  const double milliseconds = std::ceil(std::clamp(seconds, 0.0, 3600.0) * 1000);
  if (poll(watched_.data(), watched_.size(), static_cast<int>(milliseconds)) < 0 &&
      errno != EINTR) {
    throw_system_error("cannot wait for the workers");
  }
  if (is_readable(signals_.get())) handle_signals();
}

void ProcessHost::handle_signals() {
  for (signalfd_siginfo info{}; read(signals_.get(), &info, sizeof info) > 0;) {
    const auto signal = static_cast<int>(info.ssi_signo);
    if (signal != SIGCHLD) throw Interrupted("interrupted by " + signal_name(signal));
  }
  reap();
}

void ProcessHost::reap() {
  for (siginfo_t info{};
       waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0; info = {}) {
    const auto child = children_.find(info.si_pid);
    // While it is a zombie, no other process can take the number of its group.
    if (child != children_.end()) guardian_.kill_group(info.si_pid);
    int status = 0;
    waitpid(info.si_pid, &status, 0);
    if (child != children_.end()) child->second = status;
  }
}

void ProcessHost::end_descendants() {
  // A process that is stuck in a kernel driver may never die, so the wait has an end.
  constexpr double patience = 5;
  for (const Stopwatch watch; watch.seconds() < patience; poll(nullptr, 0, 1)) {
    reap();
    std::vector<pid_t> left = children_of_this_process();
    std::erase_if(left, [this](pid_t child) { return contains(not_ours_, child); });
    if (left.empty()) return;
    for (const pid_t child : left) kill(child, SIGKILL);
  }
}

void ProcessHost::watch(int descriptor) {
  watched_.push_back({.fd = descriptor, .events = POLLIN});
}

void ProcessHost::unwatch(int descriptor) {
  std::erase_if(watched_, [=](const pollfd& entry) { return entry.fd == descriptor; });
}

bool ProcessHost::is_readable(int descriptor) const {
  const auto entry = std::ranges::find(watched_, descriptor, &pollfd::fd);
  return entry != watched_.end() && entry->revents != 0;
}

void ProcessHost::adopt(pid_t child) {
  children_[child] = std::nullopt;
  guardian_.guard_group(child);
}

void ProcessHost::kill_and_forget(pid_t child) {
  if (!wait_status(child)) guardian_.kill_group(child);
  children_.erase(child);
}

std::optional<int> ProcessHost::wait_status(pid_t child) const { return children_.at(child); }

}  // namespace shoat
