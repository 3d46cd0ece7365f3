#include "opencl/context.h"

#include <array>

namespace shoat::cl {

Context::Context(const Device& device) : device_(device) {
  const std::array<cl_context_properties, 3> properties{
      CL_CONTEXT_PLATFORM, reinterpret_cast<cl_context_properties>(device.platform), 0};
  context_.reset(create("clCreateContext", clCreateContext, properties.data(), 1U, &device.id,
                        nullptr, nullptr));
  queue_.reset(create("clCreateCommandQueue", clCreateCommandQueue, get(), device.id, 0U));
}

}  // namespace shoat::cl
