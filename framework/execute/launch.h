#pragma once

#include <vector>

#include "execute/build.h"
#include "execute/test_memory.h"
#include "execute/witness.h"

namespace shoat {

// Each does one step with a fresh kernel object, and adds what is wrong to `result`.
// It throws when the test cannot go on.
void launch_kernel(const Launch& launch, BuiltProgram& program, std::vector<TestMemory>& memories,
                   SubtestResult& result, Witness* witness);

// Returns why the test must be skipped, if the driver does not know something and need not.
std::optional<std::string> inspect_kernel(const Inspection& inspection, const BuiltProgram& program,
                                          SubtestResult& result);

}  // namespace shoat
