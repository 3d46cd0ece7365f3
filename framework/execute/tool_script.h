#pragma once

#include "plan/plan.h"
#include "results/result.h"

namespace shoat {

// Runs the commands in a temporary folder, up to the first that fails, which goes into `result`.
// Returns why they cannot be run, if that is so; then none has been.
std::optional<std::string> run_tool_script(const ToolScript& script, SubtestResult& result);

}  // namespace shoat
