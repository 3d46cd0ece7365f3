#pragma once

// Gives a reference its inputs and its types.

#include "frontend/piglit/named_inputs.h"

namespace shoat::piglit {

// Fills in all but the place and the memory. `expected` has a reference.
ReferenceCheck bind_reference(const MemoryText& expected, const NamedInputs& inputs);

}  // namespace shoat::piglit
