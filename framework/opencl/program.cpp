#include "opencl/program.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat::cl {

Program Program::from_source(const Context& context, std::string_view source) {
  const char* text = source.data();
  const std::size_t size = source.size();
  return {context, create("clCreateProgramWithSource", clCreateProgramWithSource, context.get(), 1U,
                          &text, &size)};
}

Program Program::from_binary(const Context& context, std::string_view binary) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
  const std::size_t size = binary.size();
  cl_int status = CL_SUCCESS;
  Program program(context, create("clCreateProgramWithBinary", clCreateProgramWithBinary,
                                  context.get(), 1U, &context.device().id, &size, &bytes, &status));
  check("clCreateProgramWithBinary", status);
  return program;
}

void Program::build(const std::string& options) {
  cl_device_id device = context_->device().id;
  check("clBuildProgram", clBuildProgram(get(), 1, &device, options.c_str(), nullptr, nullptr));
  const auto status =
      query<cl_build_status>("clGetProgramBuildInfo", clGetProgramBuildInfo, get(), device,
                             cl_program_build_info{CL_PROGRAM_BUILD_STATUS});
  if (status != CL_BUILD_SUCCESS) {
    throw Error(fmt::format("clBuildProgram succeeded, but the build status is {}", status));
  }
}

std::string Program::build_log() const {
  try {
    return query_text("clGetProgramBuildInfo", clGetProgramBuildInfo, get(), context_->device().id,
                      cl_program_build_info{CL_PROGRAM_BUILD_LOG});
  } catch (const CallError&) {
    return "";
  }
}

std::vector<std::string> Program::kernel_names() const {
  try {
    const std::string names = query_text("clGetProgramInfo", clGetProgramInfo, get(),
                                         cl_program_info{CL_PROGRAM_KERNEL_NAMES});
    return split_words(replace_all(names, ";", " "));
  } catch (const CallError&) {
    return {};
  }
}

}  // namespace shoat::cl
