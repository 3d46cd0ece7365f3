#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/style.h"
#include "results/record.h"

namespace shoat {

std::string paint_status(Status status, const Style& style);

// "0.5 (0x3f000000)".
std::string actual_text(const Difference& difference);

// The element, the line, the input if any, the expected and the actual value, and a remark.
using DifferenceRow = std::array<std::string, 6>;
DifferenceRow row_of(const Difference& difference);

// Empty when no error can be measured in ULP.
std::string describe_worst(const Mismatch& mismatch);

// "1.52 ULP, limit 4", for each output. Empty when nothing was measured.
std::string describe_accuracy(const std::vector<Accuracy>& outputs);

// A compiler-style message, then a table of the first wrong values.
std::string render(const Mismatch& mismatch, const Style& style);

// Says all that is wrong with subtests of one file. Of the failed builds that they have to
// themselves, which may be hundreds, it shows the logs of the first few, and each only once.
class SubtestFailures {
 public:
  explicit SubtestFailures(Style style = {}) : style_(style) {}

  // Empty when nothing is wrong.
  std::string render(const FileResult& file, const SubtestResult& subtest);

 private:
  std::string log_once(const std::string& log);

  Style style_;
  std::vector<std::string> logs_shown_;
};

// The errors of the file itself, followed by the log of its last build.
std::string render_failures(const FileResult& result, const Style& style);

// A line for each.
std::string render_notes(const std::vector<std::string>& notes);

// The last lines of what a process printed, under a heading. Empty when it printed nothing.
std::string render_output(std::string_view output);

// "crash (killed by SIGSEGV during build) after 12 other files in its worker, then pass".
std::string describe_flake(const TestRecord& record);

// All that went wrong in a test, in plain text. Empty when nothing did.
std::string explain(const FileResult& result);
std::string explain(const TestRecord& record);

}  // namespace shoat
