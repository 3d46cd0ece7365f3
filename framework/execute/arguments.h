#pragma once

#include <vector>

#include "execute/build.h"
#include "execute/test_memory.h"
#include "opencl/kernel.h"

namespace shoat {

// Sets every argument of `kernel`. Throws, pointing at the line, for one that is missing, one
// too many, or one that does not fit its parameter.
void set_arguments(cl::Kernel& kernel, BuiltProgram& program, const Launch& launch,
                   std::vector<TestMemory>& memories);

}  // namespace shoat
