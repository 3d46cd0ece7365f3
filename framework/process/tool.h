#pragma once

#include <optional>
#include <string>
#include <vector>

namespace shoat {

struct Tool {
  std::vector<std::string> arguments;
  std::string folder;             // Empty for ours.
  std::optional<double> seconds;  // Then it is killed, with all that it started.
  bool joins_errors = false;      // To its output.
};

struct ToolResult {
  std::optional<int> exit_code;  // With none, it was killed by `signal`.
  int signal = 0;
  bool timed_out = false;
  std::string out;
  std::string err;
};

// Whether `name` is a program's path, or a program on the PATH.
bool is_installed(const std::string& name);

// Runs a program to its end, with no shell. It stays in our process group, so it ends with us.
ToolResult run_tool(Tool tool, std::string_view input);

}  // namespace shoat
