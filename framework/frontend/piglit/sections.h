#pragma once

// A header as it was written, before its parts are checked against each other.

#include <optional>
#include <string>
#include <vector>

#include "frontend/piglit/argument.h"
#include "plan/plan.h"

namespace shoat::piglit {

// What [config] sets for every test, and a [test] may set again.
struct LaunchSettings {
  KernelName kernel;
  bool expect_test_fail = false;
  Range range;
  Location global_size;
  Location local_size;
};

struct TestSection {
  Location location;
  std::uint32_t last_line = 0;
  std::string name;
  LaunchSettings settings;
  std::vector<ArgumentLine> inputs;
  std::vector<ArgumentLine> outputs;
};

// A `program_source_file` or a `program_binary_file`.
struct ProgramFile {
  std::string path;
  bool binary = false;
};

struct ProgramMention {
  Location location;
  std::variant<ProgramFile, SourceCode, BinaryCode> code;
};

struct Header {
  Location location;  // Of [config].
  std::string title;
  Requirements requirements;
  std::string build_options;
  bool expect_build_fail = false;
  LaunchSettings defaults;
  std::vector<ProgramMention> programs;
  std::vector<Test> tests;  // Their names are not yet distinct.
};

}  // namespace shoat::piglit
