#pragma once

#include <string>

#include "base/pattern.h"
#include "plan/plan.h"

namespace shoat {

// Whether the name of `path` is that of a file that describes tests by itself.
bool is_test_file(const std::string& path);

constexpr bool is_usable_sweep_scale(double scale) { return scale > 0 && scale <= 4096; }
inline constexpr std::string_view sweep_scale_usage =
    "--sweep-scale takes a number above 0 and up to 4096";

struct LoadOptions {
  std::string config;                      // A .program_test file to use as the header.
  std::optional<double> run_line_seconds;  // Asks for a lit test's RUN lines, with this timeout.
  double sweep_scale = 1;                  // Multiplies the length of each sweep.
  bool allows_blanks = false;              // Expected values may be yet to be recorded.
  SourcePtr replacement;                   // Is read in place of the file that has its path.
};

// Reads a test file with the front end that fits it. Throws an Error that points into the file.
Plan load_plan(const std::string& path, const LoadOptions& options = {});

// Leaves the tests that --subtest asks for, or all with no pattern. Throws if none is left.
void keep_matching_tests(Plan& plan, const std::vector<Pattern>& patterns);

// One trivial launch, which shows whether a device answers at all.
Plan load_probe_plan();

}  // namespace shoat
