#pragma once

// A header as it was written, before its parts are checked against each other.

#include <string>
#include <variant>
#include <vector>

#include "base/named_file.h"
#include "frontend/piglit/argument.h"
#include "plan/plan.h"

namespace shoat::piglit {

// What [config] sets for every test, and a [test] or a [launch] may set again.
struct LaunchSettings {
  KernelName kernel;
  bool expect_test_fail = false;
  bool any_output_order = false;
  Range range;
  Location global_size;
  Location local_size;
};

// A [launch], or the same keys in a [test].
struct LaunchSection {
  Location location;
  LaunchSettings settings;
  Location first_step;  // Of the first key that is not a setting.
  std::vector<ArgumentLine> inputs;
  std::vector<ArgumentLine> outputs;
  std::vector<CheckLine> checks;
  std::optional<ExpectedOutput> output;
  std::optional<ExpectedErrors> errors;
  std::vector<KernelFact> facts;
};

struct TestSection {
  std::size_t sweep_size = 0;
  Test test;  // Without its memories and steps.
  const Structs* structs = nullptr;
  Declarations declarations;
  LaunchSection own;
  std::vector<LaunchSection> launches;

  Scope scope() const { return {*structs, declarations}; }
  LaunchSection& current() { return launches.empty() ? own : launches.back(); }
};

enum class CodeKind { source, binary, spirv };

// A program section, or a key that names the program's file.
struct ProgramMention {
  Location location;
  CodeKind kind = CodeKind::source;
  std::variant<NamedFile, SourceCode> text;
};

struct FileSection {
  NamedFile name;
  SourceCode text;
};

struct LinkKeys {
  Location location;
  std::vector<NamedFile> headers;
  std::vector<NamedFile> sources;
  std::vector<std::vector<NamedFile>> libraries;
  std::string options;
};

// All that says what to build, and how.
struct ProgramKeys {
  std::vector<ProgramMention> mentions;
  std::vector<FileSection> files;
  std::string options;
  bool expect_build_fail = false;
  std::vector<ExpectedText> in_log;
  Language language = Language::c;
  Location language_location;
  LinkKeys linking;
  Version spirv_version;
  Location spirv_version_location;
  std::vector<SpecConstant> constants;
  std::map<std::uint64_t, std::uint32_t> constant_lines;  // By SpecId.
};

// With a matrix in [config], the header of one combination.
struct Header {
  Location location;  // Of [config].
  std::string title;
  Requirements requirements;
  ProgramKeys program;
  Structs structs;
  LaunchSettings defaults;
  double timeout = 0;
  Location timeout_location;
  std::size_t sweep_size = 4096;
  std::string combination;       // Of its matrix, if it has one.
  std::string combination_name;  // What to call the build, where there are no tests.
  std::vector<Test> tests;       // Their names are not yet distinct.
};

}  // namespace shoat::piglit
