#pragma once

// Follows a test's files from one RUN line to the next, to learn what each FileCheck reads.

#include <optional>
#include <string>
#include <vector>

#include "frontend/clspv/options.h"

namespace shoat::lit {

// One call of clspv on the test's own source.
struct Compilation {
  Location location;
  clspv::Options options;
  bool tests_diagnostics = false;
};

struct CheckPrefix {
  std::string name;
  std::optional<std::size_t> reflection_of;  // An index of a Compilation. Without, it is Vulkan's.
};

struct Trace {
  std::vector<Compilation> compilations;
  std::vector<CheckPrefix> prefixes;
};

Trace trace_files(const std::vector<ToolCommand>& commands, const SourceFile& file);

}  // namespace shoat::lit
