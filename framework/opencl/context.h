#pragma once

#include "opencl/call.h"
#include "opencl/device.h"

namespace shoat::cl {

// A context on one device, with one in-order queue.
class Context {
 public:
  explicit Context(const Device& device);
  explicit Context(Device&&) = delete;  // It keeps a reference.

  const Device& device() const { return device_; }
  cl_context get() const { return context_.get(); }
  cl_command_queue queue() const { return queue_.get(); }

  // Waits for all that is in the queue.
  void finish() const { check("clFinish", clFinish(queue())); }

 private:
  const Device& device_;
  Handle<cl_context> context_;
  Handle<cl_command_queue> queue_;
};

}  // namespace shoat::cl
