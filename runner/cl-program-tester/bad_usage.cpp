#include "bad_usage.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "base/text.h"
#include "json_file.h"
#include "results/events.h"
#include "single_file.h"

namespace shoat::tester {
namespace {

// The mistake may be that --json took the name of an input, so no other file is touched.
bool holds_earlier_report(const std::string& path) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(100, '\0');
  std::ifstream(path).read(start.data(), std::ssize(start));
  return start.starts_with('{') && start.find("\"shoat_version\"") != start.npos;
}

void print_to_standard_error(const Error& error) {
  std::fputs(render(error.diagnostic(), Style::for_descriptor(STDERR_FILENO)).c_str(), stderr);
}

}  // namespace

int refuse_command_line(const Options& options, const Error& mistake) {
  try {
    if (holds_earlier_report(options.json)) {
      std::vector<FileResult> runs(1);
      record(failed_with(mistake.diagnostic()), runs.front());
      JsonFile(options).write(Status::fail, runs);
    }
  } catch (const Error& error) {
    print_to_standard_error(error);
  }
  if (!options.record) return refuse(mistake);
  // Standard output is the recorded file.
  print_to_standard_error(mistake);
  return EXIT_FAILURE;
}

}  // namespace shoat::tester
