#pragma once

#include "opencl/device.h"

namespace shoat::cl {

std::string platform_name(cl_platform_id platform);
std::string device_name(cl_device_id device);
DeviceInfo query_device_info(cl_platform_id platform, cl_device_id device);

}  // namespace shoat::cl
