#pragma once

// The tester's side of --vary: one run for each device and path.

#include <span>
#include <string>
#include <vector>

#include "base/style.h"
#include "plan/plan.h"
#include "results/result.h"

namespace shoat::tester {

// `plan` along `path`, with that in the names of its tests.
Plan plan_along(Plan plan, DriverPath path);

// Gives `runs`, which has `path_count` for each device in turn, their findings. Returns those as
// text.
std::string compare_paths(std::span<FileResult> runs, std::size_t path_count, const Style& style);

}  // namespace shoat::tester
