#include "process/tool.h"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

#include "base/diagnostic.h"
#include "base/environment.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "process/memory_file.h"
#include "process/process_table.h"

namespace shoat {
namespace {

// Absolute, so that it holds in the tool's folder too.
std::optional<std::string> find_program(const std::string& name) {
  const auto program_at = [](const std::filesystem::path& path) -> std::optional<std::string> {
    std::error_code ignored;
    if (!is_regular_file(path, ignored) || access(path.c_str(), X_OK) != 0) return std::nullopt;
    return absolute(path);
  };
  if (name.find('/') != name.npos) return program_at(name);
  const std::string folders = environment_variable("PATH");
  for (std::string_view rest = folders; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    if (auto path = program_at(std::filesystem::path(folder) / name)) return path;
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
  }
  return std::nullopt;
}

// A tool may be a script around the real one. Each is stopped first, so that it starts no more.
void kill_with_descendants(pid_t process) {
  std::vector<pid_t> family{process};
  for (std::size_t i = 0; i < family.size(); ++i) {
    kill(family[i], SIGSTOP);
    std::ranges::copy(children_of(family[i]), std::back_inserter(family));
  }
  for (const pid_t member : family) kill(member, SIGKILL);
}

}  // namespace

bool is_installed(const std::string& name) { return find_program(name).has_value(); }

ToolResult run_tool(Tool tool, std::string_view input) {
  std::vector<std::string>& arguments = tool.arguments;
  const std::optional<std::string> program = find_program(arguments[0]);
  if (!program) throw Error(arguments[0] + " is not installed");
  arguments[0] = *program;
  const std::array<MemoryFile, 3> streams;
  write_all(streams[0].get(), input, "a file in memory");
  lseek(streams[0].get(), 0, SEEK_SET);

  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < std::ssize(streams); ++i)
    posix_spawn_file_actions_adddup2(&actions, streams[i].get(), i);
  if (tool.joins_errors) posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  if (!tool.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, tool.folder.c_str());
  pid_t child = 0;
  const int error = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) throw_system_error("cannot start " + in_quotes(arguments[0]));

  const Stopwatch watch;
  bool timed_out = false;
  int status = 0;
  for (pid_t ended = 0; ended != child;) {
    ended = waitpid(child, &status, tool.seconds && !timed_out ? WNOHANG : 0);
    if (ended < 0 && errno != EINTR)
      throw_system_error("cannot wait for " + in_quotes(arguments[0]));
    if (ended != 0) continue;
    timed_out = watch.seconds() > *tool.seconds;
    if (timed_out) kill_with_descendants(child);
    poll(nullptr, 0, 1);
  }
  return {WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt,
          WIFSIGNALED(status) ? WTERMSIG(status) : 0, timed_out, streams[1].written(),
          streams[2].written()};
}

}  // namespace shoat
