#include <fmt/core.h>

#include <filesystem>

#include "base/text.h"
#include "frontend/load.h"
#include "report/console.h"
#include "schedule/discovery.h"
#include "subcommands.h"

namespace shoat::cli {
namespace {

ExitCode check_files(const std::vector<std::string>& paths) {
  std::vector<TestEntry> tests = discover_tests(paths);
  std::erase_if(tests, [](const TestEntry& test) { return test.file.empty(); });
  if (tests.empty()) throw Error("these paths have no .cl, .program_test or .amber file");

  const std::filesystem::path here = std::filesystem::current_path();
  std::size_t subtests = 0;
  std::size_t malformed = 0;
  for (const TestEntry& test : tests) {
    const std::string path = test.directory == here ? test.file : test.directory + "/" + test.file;
    try {
      subtests += load_plan(path).tests.size();
    } catch (const std::exception& exception) {
      ++malformed;
      print_diagnostic(diagnose(exception, {path}));
    }
  }
  print_now(
      fmt::format("{} with {}; {}\n", counted(tests.size(), "file"), counted(subtests, "subtest"),
                  malformed == 0 ? "no errors" : counted(malformed, "file") + " with an error"));
  return malformed == 0 ? ExitCode::as_expected : ExitCode::unexpected;
}

}  // namespace

Action define_check(CLI::App& command) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  command.description("Parse test files and report their errors; needs no driver");
  command.add_option("PATH", *paths, "A test file, a folder, or Piglit's tests/cl.xml.gz")
      ->type_name("")
      ->required();
  command.footer("Exits with 0 when every file is well formed, and with 1 when one is not.");
  return [paths] { return check_files(*paths); };
}

}  // namespace shoat::cli
