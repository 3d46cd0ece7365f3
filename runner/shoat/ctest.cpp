#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

#include "base/files.h"
#include "base/text.h"
#include "schedule/discovery.h"
#include "subcommands.h"

namespace shoat::cli {
namespace {

std::string cmake_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '\\' || c == '"' || c == '$') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

// As code, since a CMake list cannot hold every file name.
ExitCode list_for_ctest(const std::string& folder) {
  std::string code;
  for (const TestEntry& test : discover_tests({folder})) {
    const std::string path = std::filesystem::path(test.file).lexically_relative(folder);
    code += fmt::format("_shoat_found({})\n", cmake_string(path));
  }
  if (code.empty()) throw Error(in_quotes(folder) + " has no .cl, .program_test or .amber file");
  write_all(STDOUT_FILENO, code, "standard output");
  return ExitCode::as_expected;
}

}  // namespace

Action define_list_for_ctest(CLI::App& command) {
  const auto folder = std::make_shared<std::string>();
  command.description("List the test files of a folder, for shoat_add_tests() in CMake");
  command.group("");  // Hides it.
  command.add_option("FOLDER", *folder)->required()->check(CLI::ExistingDirectory);
  return [folder] { return list_for_ctest(*folder); };
}

}  // namespace shoat::cli
