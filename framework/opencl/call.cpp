#include "opencl/call.h"

#include <fmt/core.h>

#include "plan/error_codes.h"

namespace shoat::cl {

CallError::CallError(std::string_view call, cl_int code)
    : Error(fmt::format("{} failed with {}", call, error_name(code))), code_(code) {}

}  // namespace shoat::cl
