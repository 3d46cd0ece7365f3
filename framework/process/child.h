#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/stopwatch.h"
#include "process/memory_file.h"
#include "process/process_host.h"

namespace shoat {

struct Command {
  std::vector<std::string> arguments;    // The first is the program's path.
  std::string directory;                 // Empty for ours.
  std::vector<std::string> environment;  // NAME=VALUE, over ours.

  // Gives the child our messages as its input, `channel_descriptor` for its own, and
  // `held_output_descriptor`.
  bool talks = false;
};

inline constexpr int channel_descriptor = 3;

// A MemoryFile for standard output that the child has yet to pass on. It outlasts any death.
inline constexpr int held_output_descriptor = 4;

struct Ending {
  enum class Kind { exited, signalled, timed_out };

  Kind kind = Kind::exited;
  int number = 0;  // The exit code or the signal.

  bool is_clean() const { return kind == Kind::exited && number == 0; }
};

// What a child has done since it was last asked.
struct ChildNews {
  std::string out;
  std::string err;
  std::string channel;
  std::optional<Ending> ending;  // After all of its output.
};

// A running program with a deadline. Destroying it kills its process group.
class Child {
 public:
  // A program that cannot be started says why on its standard error, and exits with 127.
  Child(ProcessHost& host, const Command& command, double seconds);
  Child(const Child&) = delete;
  ~Child();

  // Call it after each ProcessHost::wait().
  ChildNews take_news();

  void allow(double seconds);
  double allowed_seconds() const { return allowed_; }
  double seconds_left() const;

  // A child that has died is found by take_news(), so this does not fail for that.
  void send(std::string_view text) const;
  void close_input() { input_ = {}; }

  pid_t id() const { return id_; }

 private:
  void read_stream(Descriptor& stream, std::string& text, bool even_if_quiet);

  ProcessHost& host_;
  pid_t id_ = 0;
  Descriptor input_;
  Descriptor out_;
  Descriptor err_;
  Descriptor channel_;
  std::optional<MemoryFile> held_output_;
  double allowed_;
  Stopwatch since_allowed_;
  std::optional<Stopwatch> since_killed_;  // By someone else's SIGKILL.
};

// Calls `visit` with each whole line of `buffer`, and leaves the rest there.
template <class Visit>
void take_whole_lines(std::string& buffer, Visit visit) {
  std::size_t start = 0;
  for (std::size_t end = 0; (end = buffer.find('\n', start)) != buffer.npos; start = end + 1) {
    visit(std::string_view(buffer).substr(start, end - start));
  }
  buffer.erase(0, start);
}

}  // namespace shoat
