#pragma once

#include <optional>
#include <string>

#include "opencl/kernel.h"

namespace shoat::cl {

// What the driver says on the topic of `fact`, in a header's words. Nothing if it cannot tell.
std::optional<std::string> ask_about(const Kernel& kernel, const KernelFact& fact);

}  // namespace shoat::cl
