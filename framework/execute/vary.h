#pragma once

#include "plan/plan.h"
#include "results/variation.h"

namespace shoat {

// The same tests with the same names and expectations, along another path through the driver. What
// cannot take that path, or takes it already, is skipped with the reason.
Plan vary(Plan plan, DriverPath path);

}  // namespace shoat
