#pragma once

#include <optional>
#include <string>

#include "opencl/device.h"
#include "plan/plan.h"

namespace shoat {

// Why a test is skipped, if it is.
using Reason = std::optional<std::string>;

inline constexpr const char* no_images = "the device has no image support";

// Why the memory or the launches of `scenario` are beyond the device.
Reason exceeded_limit(const Scenario& scenario, const cl::DeviceInfo& device);

}  // namespace shoat
