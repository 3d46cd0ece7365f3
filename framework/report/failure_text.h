#pragma once

#include <array>
#include <string>

#include "base/style.h"
#include "results/record.h"

namespace shoat {

std::string paint_status(Status status, const Style& style);

// The element, the line, the expected and the actual value, and a remark.
using DifferenceRow = std::array<std::string, 5>;
DifferenceRow row_of(const Difference& difference);

// Empty when no error can be measured in ULP.
std::string describe_worst(const Mismatch& mismatch);

// A compiler-style message, then a table of the first wrong values.
std::string render(const Mismatch& mismatch, const Style& style);

// All that is wrong with a subtest. Empty when nothing is.
std::string render_failures(const SubtestResult& result, const Style& style);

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
