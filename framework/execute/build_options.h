#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "opencl/device.h"

namespace shoat {

// As a driver does: double quotes keep spaces in an option, and are then taken away.
std::vector<std::string> split_options(std::string_view options);

// The -cl-std of a version of C++ for OpenCL.
std::string standard_option(Language cxx);

// The options of `program`, and -cl-std unless they have it. `version` is that of OpenCL C.
std::string full_build_options(const Program& program, Version version);

// The version of OpenCL C that these options name, or that their C++ builds on; else 1.0.
Version language_version_in(std::string_view options);

// Why a device of this kind must refuse the options of `program`, or nothing if it need not.
std::optional<std::string> unmet_by_options(const Program& program, const cl::DeviceInfo& device);

Arithmetic arithmetic_of(std::string_view options, const cl::DeviceInfo& device);

}  // namespace shoat
