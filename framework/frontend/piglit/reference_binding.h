#pragma once

// Gives a reference its inputs and its types.

#include <map>

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

// What the names in a launch's references stand for: "arg1", or a declared name.
using NamedInputs = std::map<std::string, std::shared_ptr<const Values>, std::less<>>;

// Empty for a launch that has no reference.
NamedInputs inputs_of(const LaunchSection& launch, const Declarations& declarations);

// Fills in all but the place and the memory. `expected` has a reference.
ReferenceCheck bind_reference(const MemoryText& expected, const NamedInputs& inputs);

}  // namespace shoat::piglit
