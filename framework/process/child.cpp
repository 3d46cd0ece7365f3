#include "process/child.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>

#include "process/pipe.h"

namespace shoat {
namespace {

// The descriptors that become 0 to 4 in the child.
using Streams = std::array<int, held_output_descriptor + 1>;

void reset_signals() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
  // Slurm and systemd send this to our children before us, and each would count as a crash.
  std::signal(SIGTERM, SIG_IGN);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

void install_streams(Streams streams) {
  // First out of the way, since one may have the number that another is to get.
  for (int& stream : streams)
    stream = fcntl(stream, F_DUPFD_CLOEXEC, static_cast<int>(streams.size()));
  for (std::size_t i = 0; i < streams.size(); ++i) {
    if (streams[i] >= 0) dup2(streams[i], static_cast<int>(i));
  }
  fcntl(STDIN_FILENO, F_SETFL, 0);
}

// Runs between fork and exec. We have no other thread, so it may allocate.
[[noreturn]] void become(Command command, std::vector<std::string> shared_environment,
                         const Streams& streams, pid_t parent) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(127);
  reset_signals();
  install_streams(streams);
  for (std::string& setting : shared_environment) putenv(setting.data());
  for (std::string& setting : command.environment) putenv(setting.data());
  std::vector<char*> arguments;
  for (std::string& argument : command.arguments) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  if (command.directory.empty() || chdir(command.directory.c_str()) == 0)
    execv(arguments[0], arguments.data());
  std::fprintf(stderr, "cannot start '%s': %s\n", arguments[0], std::strerror(errno));
  _exit(127);
}

Ending ending_of(int wait_status) {
  if (WIFSIGNALED(wait_status)) return {Ending::Kind::signalled, WTERMSIG(wait_status)};
  return {Ending::Kind::exited, WEXITSTATUS(wait_status)};
}

}  // namespace

Child::Child(ProcessHost& host, const Command& command, double seconds)
    : host_(host), allowed_(seconds) {
  Pipe in = command.talks ? make_pipe() : Pipe{open_file("/dev/null", O_RDONLY)};
  Pipe out = make_pipe();
  Pipe err = make_pipe();
  Pipe channel = command.talks ? make_pipe() : Pipe{};
  if (command.talks) held_output_.emplace();

  const pid_t parent = getpid();
  id_ = fork();
  if (id_ < 0) throw_system_error("cannot start a process");
  if (id_ == 0) {
    become(command, host.environment(),
           {in.read_end.get(), out.write_end.get(), err.write_end.get(), channel.write_end.get(),
            held_output_ ? held_output_->get() : -1},
           parent);
  }
  // Here too, so that the group exists whichever of us runs first.
  setpgid(id_, id_);
  host_.adopt(id_);

  input_ = std::move(in.write_end);
  out_ = std::move(out.read_end);
  err_ = std::move(err.read_end);
  channel_ = std::move(channel.read_end);
  for (const Descriptor* stream : {&out_, &err_, &channel_}) {
    if (*stream) host_.watch(stream->get());
  }
}

Child::~Child() {
  for (const Descriptor* stream : {&out_, &err_, &channel_}) host_.unwatch(stream->get());
  host_.kill_and_forget(id_);
}

ChildNews Child::take_news() {
  // The end of a pipe says nothing: a grandchild may hold it open, or the child may close it.
  const std::optional<int> status = host_.wait_status(id_);
  if (status && !since_killed_ && WIFSIGNALED(*status) && WTERMSIG(*status) == SIGKILL)
    since_killed_.emplace();
  const bool late = seconds_left() <= 0;
  ChildNews news;
  read_stream(channel_, news.channel, status || late);
  // What it printed before a message must not be taken for what came after.
  const bool read_all = status || late || !news.channel.empty();
  read_stream(out_, news.out, read_all);
  read_stream(err_, news.err, read_all);
  if (status) {
    if (late || !since_killed_) news.ending = ending_of(*status);
  } else if (late && news.channel.empty()) {
    news.ending = Ending{Ending::Kind::timed_out};
  }
  if (news.ending && held_output_) news.out += held_output_->written();
  return news;
}

double Child::seconds_left() const {
  // Whoever kills a whole job takes its processes one by one. If our turn is next, the child's
  // death is no result.
  constexpr double wait_for_our_turn = 1;
  if (since_killed_) return wait_for_our_turn - since_killed_->seconds();
  return allowed_ - since_allowed_.seconds();
}

void Child::read_stream(Descriptor& stream, std::string& text, bool even_if_quiet) {
  if (!stream || !(even_if_quiet || host_.is_readable(stream.get()))) return;
  if (read_available(stream.get(), text) != ReadOutcome::closed) return;
  host_.unwatch(stream.get());
  stream = {};
}

void Child::allow(double seconds) {
  allowed_ = seconds;
  since_allowed_.restart();
}

void Child::send(std::string_view text) const {
  try {
    write_all(input_.get(), text, "a worker");
  } catch (const Error&) {
    return;
  }
}

}  // namespace shoat
