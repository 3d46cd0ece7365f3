#pragma once

#include <vector>

#include "execute/build.h"
#include "execute/test_memory.h"
#include "opencl/kernel.h"

namespace shoat {

// Throws unless a kernel with `count` parameters has one at `index`.
void require_parameter(const KernelName& kernel, std::uint32_t count, std::uint32_t index,
                       const Location& location);

// Sets every argument of `kernel`. Throws, pointing at the line, for one that is missing, one
// too many, or one that does not fit its parameter.
void set_arguments(cl::Kernel& kernel, BuiltProgram& program, const Launch& launch,
                   std::vector<TestMemory>& memories);

}  // namespace shoat
