#include "bad_usage.h"

#include <cstdlib>
#include <filesystem>

#include "json_file.h"
#include "report/console.h"
#include "results/events.h"
#include "single_file.h"

namespace shoat::tester {

int refuse_command_line(const Options& options, const Error& mistake) {
  try {
    // JsonFile refuses any but an earlier report.
    if (std::error_code ignored; std::filesystem::is_regular_file(options.json, ignored)) {
      std::vector<FileResult> runs(1);
      record(failed_with(mistake.diagnostic()), runs.front());
      JsonFile(options).write(Status::fail, runs);
    }
  } catch (const Error& error) {
    print_diagnostic(error.diagnostic());
  }
  if (!options.record) return refuse(mistake);
  // Standard output is the recorded file.
  print_diagnostic(mistake.diagnostic());
  return EXIT_FAILURE;
}

}  // namespace shoat::tester
