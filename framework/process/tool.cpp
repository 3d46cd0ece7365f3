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

namespace shoat {

bool is_installed(const std::string& name) {
  const auto is_program = [](const std::filesystem::path& path) {
    return access(path.c_str(), X_OK) == 0;
  };
  if (name.find('/') != name.npos) return is_program(name);
  const std::string folders = environment_variable("PATH");
  for (std::string_view rest = folders; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    if (is_program(std::filesystem::path(folder) / name)) return true;
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
  }
  return false;
}

ToolResult run_tool(Tool tool, std::string_view input) {
  std::vector<std::string>& arguments = tool.arguments;
  const std::array<MemoryFile, 3> streams;
  write_all(streams[0].get(), input, "a file in memory");
  lseek(streams[0].get(), 0, SEEK_SET);

  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < std::ssize(streams); ++i)
    posix_spawn_file_actions_adddup2(&actions, streams[i].get(), i);
  if (!tool.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, tool.folder.c_str());
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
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
    timed_out ? kill(child, SIGKILL) : poll(nullptr, 0, 1);
  }
  return {WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt, timed_out,
          streams[1].written(), streams[2].written()};
}

}  // namespace shoat
