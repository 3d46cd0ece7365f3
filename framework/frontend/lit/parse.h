#pragma once

#include "plan/plan.h"

namespace shoat::lit {

bool is_lit_test(std::string_view text);

// Reads one of clspv's tests. With `run_line_seconds`, a subtest also runs its RUN lines.
Plan parse_test(const SourcePtr& file, std::optional<double> run_line_seconds);

}  // namespace shoat::lit
