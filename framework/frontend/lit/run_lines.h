#pragma once

#include <string_view>
#include <vector>

#include "plan/plan.h"

namespace shoat::lit {

// Whether `text` has a `// RUN:` line.
bool has_run_lines(std::string_view text);

struct RunLines {
  std::vector<ToolCommand> commands;
  std::string needs_shell;  // The first piece of a shell's syntax that they cannot express.
};

// With lit's substitutions made, but for %t and %T, which become `temporary_folder_mark`.
RunLines read_run_lines(const SourcePtr& file);

// With %S, %t and %T put back, so that names and notes are the same on every machine.
std::string as_written(std::string_view text, const SourceFile& file);

// What %s stands for.
std::string own_path(const SourceFile& file);

}  // namespace shoat::lit
