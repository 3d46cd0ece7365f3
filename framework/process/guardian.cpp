#include "process/guardian.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

#include "base/diagnostic.h"
#include "process/pipe.h"

namespace shoat {
namespace {

// A message is the number of a group to guard, or its negative to stop guarding it.
[[noreturn]] void guard_until_closed(int messages) {
  // Out of reach of what is aimed at our parent's group or name.
  setsid();
  prctl(PR_SET_NAME, "worker-guardian");
  dup2(messages, STDIN_FILENO);
  fcntl(STDIN_FILENO, F_SETFL, 0);
  // Our parent's output and locks must close when it ends.
  closefrom(STDIN_FILENO + 1);

  std::set<pid_t> groups;
  for (pid_t message = 0; read(STDIN_FILENO, &message, sizeof message) == sizeof message;) {
    if (message > 0) groups.insert(message);
    if (message < 0) groups.erase(-message);
  }
  for (const pid_t group : groups) kill(-group, SIGKILL);
  _exit(0);
}

}  // namespace

Guardian::Guardian() {
  Pipe pipe = make_pipe();
  process_ = fork();
  if (process_ < 0) throw_system_error("cannot start a process");
  if (process_ == 0) guard_until_closed(pipe.read_end.get());
  messages_ = std::move(pipe.write_end);
}

Guardian::~Guardian() {
  messages_ = {};
  waitpid(process_, nullptr, 0);
}

void Guardian::guard_group(pid_t group) const { tell(group); }

void Guardian::kill_group(pid_t group) const {
  kill(-group, SIGKILL);
  tell(-group);
}

void Guardian::tell(pid_t message) const {
  // If someone has killed the guardian, the run is still worth finishing.
  static_cast<void>(!write(messages_.get(), &message, sizeof message));
}

}  // namespace shoat
