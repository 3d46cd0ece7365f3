#pragma once

#include <string>
#include <vector>

namespace shoat {

struct ToolResult {
  int wait_status = 0;  // 0 for success.
  std::string out;
  std::string err;
};

// Whether `name` is a program's path, or a program on the PATH.
bool is_installed(const std::string& name);

// Runs a program to its end, with no shell. It stays in our process group, so it ends with us.
ToolResult run_tool(std::vector<std::string> arguments, std::string_view input);

}  // namespace shoat
