#pragma once

// Turns what verify found into results that a reader can follow without the Plan.

#include "plan/plan.h"
#include "results/result.h"
#include "verify/compare.h"
#include "verify/guard.h"

namespace shoat {

// Empty for none.
std::string tolerance_text(const Tolerance& tolerance);
// "float4[16]".
std::string shape_text(const ElementType& element, const Memory& memory);
// Adds the lane or the field, and the pixel, to a difference that has its index.
void set_position(Difference& difference, std::size_t lane, const ElementType& type,
                  const Memory& memory);

Mismatch explain(const Comparison& comparison, const Check& check, const Memory& memory);
Diagnostic explain(Overrun overrun, const Memory& memory, std::size_t guard_size);

// What may be wrong with a range that the driver refused. Empty if nothing is obvious.
std::string hint_for_range(const Range& range);

}  // namespace shoat
