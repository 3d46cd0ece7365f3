#pragma once

#include "opencl/device.h"
#include "options.h"

namespace shoat::tester {

// Throws unless the options leave exactly one.
cl::Device the_one_device(const Options& options);

// Prints each device that the options select.
void list_devices(const Options& options);

}  // namespace shoat::tester
