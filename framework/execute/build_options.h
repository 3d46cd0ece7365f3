#pragma once

#include <string>
#include <string_view>

#include "opencl/device.h"
#include "verify/scalar_rule.h"

namespace shoat {

// The test's options, with -cl-std for `language` unless they name a version themselves.
std::string full_build_options(const std::string& options, Version language);

// What a program built with `options` may do to values of type `scalar` on `device`.
FloatFreedom float_freedom(Scalar scalar, std::string_view options, const cl::DeviceInfo& device);

}  // namespace shoat
