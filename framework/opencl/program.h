#pragma once

#include <string>
#include <string_view>

#include "opencl/context.h"

namespace shoat::cl {

class Program {
 public:
  static Program from_source(const Context& context, std::string_view source);
  static Program from_binary(const Context& context, std::string_view binary);

  // Throws a CallError unless both the call and the program's build status say success.
  void build(const std::string& options);

  // Empty when the driver has none to give.
  std::string build_log() const;

  // Empty when the driver cannot tell.
  std::vector<std::string> kernel_names() const;

  const Context& context() const { return *context_; }
  cl_program get() const { return program_.get(); }

 private:
  Program(const Context& context, cl_program program) : context_(&context), program_(program) {}

  const Context* context_;
  Handle<cl_program, clReleaseProgram> program_;
};

}  // namespace shoat::cl
