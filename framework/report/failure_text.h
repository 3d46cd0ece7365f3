#pragma once

#include <string>

#include "base/style.h"
#include "results/result.h"

namespace shoat {

std::string paint_status(Status status, const Style& style);

// A compiler-style message, then a table of the first wrong values.
std::string render(const Mismatch& mismatch, const Style& style);

// All that is wrong with a subtest. Empty when nothing is.
std::string render_failures(const SubtestResult& result, const Style& style);

// The errors of the file itself, followed by the log of its last build.
std::string render_failures(const FileResult& result, const Style& style);

}  // namespace shoat
