#pragma once

#include <optional>
#include <string>

#include "opencl/device.h"
#include "plan/plan.h"

namespace shoat {

// Those that decide the version of OpenCL C for a program of `plan`.
const Requirements& language_needs(const Plan& plan, const Program& program);

// The version of OpenCL C to build with, or nothing if the device has none that fits.
// `limit` is the user's -version.
std::optional<Version> choose_language(const Requirements& requirements,
                                       const cl::DeviceInfo& device, std::optional<Version> limit);

// Each returns why the device cannot run its argument, or nothing if it can.
std::optional<std::string> unmet_requirement(const Requirements& requirements,
                                             const cl::DeviceInfo& device,
                                             std::optional<Version> limit);
// `language` is what its program was built as.
std::optional<std::string> unmet_by_test(const Test& test, const cl::DeviceInfo& device,
                                         Version language);

}  // namespace shoat
