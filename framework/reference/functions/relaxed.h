#pragma once

// What remains of the limits under -cl-unsafe-math-optimizations.

#include "reference/functions/limits.h"

namespace shoat::reference {

Limit relaxed_limit(Relaxed relaxed, Scalar floating, Limit strict);

// Applies the bounds and the domains that depend on the operands.
Exact relaxed_result(const Accuracy& accuracy, const Call& call, Exact strict);

}  // namespace shoat::reference
