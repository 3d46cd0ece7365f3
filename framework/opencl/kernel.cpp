#include "opencl/kernel.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat::cl {
namespace {

cl_kernel create_kernel(const Program& program, const std::string& name) {
  try {
    return create("clCreateKernel", clCreateKernel, program.get(), name.c_str());
  } catch (CallError& error) {
    const std::vector<std::string> names = program.kernel_names();
    if (error.code() == CL_INVALID_KERNEL_NAME && !contains(names, name)) {
      error.diagnostic() = {
          .message = fmt::format("the program has no kernel {}: {}", in_quotes(name), error.what()),
          .hint = names.empty() ? "" : hint_from_choices(name, {names.begin(), names.end()})};
    }
    throw;
  }
}

Parameter::Kind classify(cl_kernel_arg_address_qualifier space,
                         cl_kernel_arg_access_qualifier access, const std::string& type) {
  if (type == "sampler_t") return Parameter::Kind::sampler;
  if (access != CL_KERNEL_ARG_ACCESS_NONE && !type.ends_with('*')) return Parameter::Kind::image;
  if (space == CL_KERNEL_ARG_ADDRESS_LOCAL) return Parameter::Kind::local_pointer;
  return space == CL_KERNEL_ARG_ADDRESS_PRIVATE ? Parameter::Kind::by_value
                                                : Parameter::Kind::pointer;
}

// A failure to ask is no error of the launch, so it is no CallError that a test could expect.
cl_int status_of(cl_event event) {
  try {
    return query<cl_int>("clGetEventInfo", clGetEventInfo, event,
                         cl_event_info{CL_EVENT_COMMAND_EXECUTION_STATUS});
  } catch (const CallError& error) {
    throw Error(error.what());
  }
}

void wait_for_completion(cl_event event) {
  const cl_int waited = clWaitForEvents(1, &event);
  // That error only points at the status, which names the cause.
  if (waited != CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) check("clWaitForEvents", waited);
  const cl_int status = status_of(event);
  if (status < 0) throw CallError("the kernel's execution", status);
  check("clWaitForEvents", waited);
  if (status != CL_COMPLETE) {
    throw Error(fmt::format(
        "clWaitForEvents returned, but the launch's status is {}, not CL_COMPLETE", status));
  }
}

}  // namespace

Kernel::Kernel(const Program& program, const std::string& name)
    : context_(program.context()), kernel_(create_kernel(program, name)) {}

std::uint32_t Kernel::parameter_count() const {
  return query<cl_uint>("clGetKernelInfo", clGetKernelInfo, kernel_.get(),
                        cl_kernel_info{CL_KERNEL_NUM_ARGS});
}

Extent Kernel::required_group_size() const {
  return query<Extent>("clGetKernelWorkGroupInfo", clGetKernelWorkGroupInfo, get(),
                       context_.device().id,
                       cl_kernel_work_group_info{CL_KERNEL_COMPILE_WORK_GROUP_SIZE});
}

std::optional<Parameter> Kernel::parameter(std::uint32_t index) const {
  if (context_.device().info.platform_version < Version{1, 2}) return std::nullopt;
  cl_kernel_arg_address_qualifier space = 0;
  cl_kernel_arg_access_qualifier access = 0;
  std::array<char, 256> type{};
  const auto ask = [&](cl_kernel_arg_info what, std::size_t size, void* value) {
    return clGetKernelArgInfo(kernel_.get(), index, what, size, value, nullptr) == CL_SUCCESS;
  };
  if (!ask(CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space, &space) ||
      !ask(CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof access, &access) ||
      !ask(CL_KERNEL_ARG_TYPE_NAME, type.size() - 1, type.data()) || type[0] == '\0') {
    return std::nullopt;
  }
  return Parameter{classify(space, access, type.data()), type.data()};
}

void Kernel::set(std::uint32_t index, std::span<const std::byte> value) {
  set_bytes(index, value.size(), value.data());
}

void Kernel::set(std::uint32_t index, NullValue null) {
  set_bytes(index, null.size.value_or(sizeof(cl_mem)), nullptr);
}

void Kernel::set(std::uint32_t index, const Memory& memory) {
  cl_mem handle = memory.get();
  set_bytes(index, sizeof(cl_mem), &handle);
}

void Kernel::set(std::uint32_t index, const Sampler& sampler) {
  cl_sampler handle =
      create("clCreateSampler", clCreateSampler, context_.get(), cl_bool{sampler.normalized_coords},
             sampler.addressing.code, sampler.filter.code);
  samplers_.emplace_back(handle);
  set_bytes(index, sizeof(cl_sampler), &handle);
}

void Kernel::set_bytes(std::uint32_t index, std::size_t size, const void* value) {
  check("clSetKernelArg", clSetKernelArg(kernel_.get(), index, size, value));
}

void Kernel::run(const Range& range) {
  cl_event event = nullptr;
  check("clEnqueueNDRangeKernel",
        clEnqueueNDRangeKernel(context_.queue(), kernel_.get(), range.dimensions,
                               range.offset ? range.offset->data() : nullptr, range.global.data(),
                               range.local ? range.local->data() : nullptr, 0, nullptr, &event));
  const Handle<cl_event, clReleaseEvent> owner(event);
  wait_for_completion(event);
}

void create_each_kernel(const Program& program) {
  cl_uint count = 0;
  check("clCreateKernelsInProgram", clCreateKernelsInProgram(program.get(), 0, nullptr, &count));
  if (count == 0) return;
  std::vector<cl_kernel> kernels(count);
  check("clCreateKernelsInProgram",
        clCreateKernelsInProgram(program.get(), count, kernels.data(), nullptr));
  for (cl_kernel kernel : kernels) check("clReleaseKernel", clReleaseKernel(kernel));
}

}  // namespace shoat::cl
