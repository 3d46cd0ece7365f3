#pragma once

// Turns what verify found into results that a reader can follow without the Plan.

#include "plan/plan.h"
#include "results/result.h"
#include "verify/compare.h"
#include "verify/guard.h"

namespace shoat {

Mismatch explain(const Comparison& comparison, const Check& check, const Memory& memory);
Diagnostic explain(Overrun overrun, const Memory& memory, std::size_t guard_size);

// What may be wrong with a range that the driver refused. Empty if nothing is obvious.
std::string hint_for_range(const Range& range);

}  // namespace shoat
