#pragma once

#include "execute/build.h"
#include "opencl/kernel.h"

namespace shoat {

// `launch` with all settled that only its kernel can tell: which parameter a name or a binding
// means, and a required work-group size. Throws where they do not fit.
Launch fit_to_kernel(Launch launch, const cl::Kernel& kernel, BuiltProgram& program);

// Nothing if the driver does not tell the names. Throws if it has no such parameter.
std::optional<std::uint32_t> index_of_parameter(const cl::Kernel& kernel, const std::string& name);

}  // namespace shoat
