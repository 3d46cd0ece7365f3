#include "opencl/kernel.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat::cl {
namespace {

constexpr std::string_view execution = "the kernel's execution";

cl_kernel create_kernel(const Program& program, const std::string& name) {
  try {
    return create("clCreateKernel", clCreateKernel, program.get(), name.c_str());
  } catch (CallError& error) {
    if (error.code() != CL_INVALID_KERNEL_NAME) throw;
    const std::vector<std::string> names = ask_after(error, [&] { return program.kernel_names(); });
    if (!contains(names, name)) {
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

void wait_for_completion(cl_event event) {
  const cl_int waited = clWaitForEvents(1, &event);
  // That error only points at the status, which names the cause.
  if (waited != CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) check("clWaitForEvents", waited);
  const auto status =
      Query("clGetEventInfo", clGetEventInfo, SHOAT_KEY(CL_EVENT_COMMAND_EXECUTION_STATUS), event)
          .value<cl_int>();
  if (status < 0) throw CallError(execution, status);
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
  return query(SHOAT_KEY(CL_KERNEL_NUM_ARGS)).value<cl_uint>();
}

Extent Kernel::required_group_size() const {
  return Query("clGetKernelWorkGroupInfo", clGetKernelWorkGroupInfo,
               SHOAT_KEY(CL_KERNEL_COMPILE_WORK_GROUP_SIZE), get(), context_.device().id)
      .value<Extent>();
}

std::optional<Parameter> Kernel::parameter(std::uint32_t index) const {
  if (context_.device().info.version < Version{1, 2}) return std::nullopt;
  const Query type = query(SHOAT_KEY(CL_KERNEL_ARG_TYPE_NAME), index);
  const Query space = query(SHOAT_KEY(CL_KERNEL_ARG_ADDRESS_QUALIFIER), index);
  const Query access = query(SHOAT_KEY(CL_KERNEL_ARG_ACCESS_QUALIFIER), index);
  for (const Query* each : {&type, &space, &access}) {
    if (each->fails_with(CL_KERNEL_ARG_INFO_NOT_AVAILABLE)) return std::nullopt;
  }
  const std::string name = type.text();
  if (name.empty()) return std::nullopt;
  return Parameter{classify(space.value<cl_kernel_arg_address_qualifier>(),
                            access.value<cl_kernel_arg_access_qualifier>(), name),
                   name};
}

Query Kernel::query(Key key) const { return {"clGetKernelInfo", clGetKernelInfo, key, get()}; }

Query Kernel::query(Key key, std::uint32_t argument) const {
  return {"clGetKernelArgInfo", clGetKernelArgInfo, key, get(), argument};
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
  require_object("clEnqueueNDRangeKernel", event);
  const Handle<cl_event> owner(event);
  wait_for_completion(event);
}

bool is_of_launch(const CallError& error) {
  constexpr auto calls =
      std::to_array<std::string_view>({"clCreateKernel", "clCreateSampler", "clSetKernelArg",
                                       "clEnqueueNDRangeKernel", "clWaitForEvents", execution});
  return contains(calls, error.call());
}

void create_each_kernel(const Program& program) {
  cl_uint count = 0;
  check("clCreateKernelsInProgram", clCreateKernelsInProgram(program.get(), 0, nullptr, &count));
  if (count == 0) return;
  std::vector<cl_kernel> kernels(count);
  check("clCreateKernelsInProgram",
        clCreateKernelsInProgram(program.get(), count, kernels.data(), nullptr));
  const std::vector<Handle<cl_kernel>> owners(kernels.begin(), kernels.end());
  for (cl_kernel kernel : kernels) require_object("clCreateKernelsInProgram", kernel);
}

}  // namespace shoat::cl
