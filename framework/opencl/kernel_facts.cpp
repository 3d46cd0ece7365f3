#include "opencl/kernel_facts.h"

#include <fmt/format.h>

namespace shoat::cl {
namespace {

using Topic = KernelFact::Topic;

std::string argument_text(cl_kernel kernel, cl_uint index, cl_kernel_arg_info what) {
  return query_text("clGetKernelArgInfo", clGetKernelArgInfo, kernel, index, what);
}

// `names` are those of the codes from `first` on.
std::string argument_code(cl_kernel kernel, cl_uint index, cl_kernel_arg_info what, cl_uint first,
                          const std::array<const char*, 4>& names) {
  const auto code = query<cl_uint>("clGetKernelArgInfo", clGetKernelArgInfo, kernel, index, what);
  return code - first < names.size() ? names[code - first] : fmt::format("{:#x}", code);
}

std::string qualifiers(cl_kernel kernel, cl_uint index) {
  auto bits =
      query<cl_kernel_arg_type_qualifier>("clGetKernelArgInfo", clGetKernelArgInfo, kernel, index,
                                          cl_kernel_arg_info{CL_KERNEL_ARG_TYPE_QUALIFIER});
  std::vector<std::string> names;
  // In the order of their bits.
  for (const char* name : {"const", "restrict", "volatile", "pipe"}) {
    if ((bits & 1) != 0) names.emplace_back(name);
    bits >>= 1;
  }
  if (bits != 0) names.push_back(fmt::format("{:#x}", bits << 4));
  return names.empty() ? "none" : fmt::format("{}", fmt::join(names, " "));
}

std::string answer(const Kernel& kernel, Topic topic, cl_uint index) {
  cl_kernel handle = kernel.get();
  switch (topic) {
    case Topic::argument_name: return argument_text(handle, index, CL_KERNEL_ARG_NAME);
    case Topic::argument_type: return argument_text(handle, index, CL_KERNEL_ARG_TYPE_NAME);
    case Topic::address_space:
      return argument_code(handle, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER,
                           CL_KERNEL_ARG_ADDRESS_GLOBAL,
                           {"global", "local", "constant", "private"});
    case Topic::access:
      return argument_code(handle, index, CL_KERNEL_ARG_ACCESS_QUALIFIER,
                           CL_KERNEL_ARG_ACCESS_READ_ONLY,
                           {"read_only", "write_only", "read_write", "none"});
    case Topic::qualifiers: return qualifiers(handle, index);
    case Topic::attributes:
      return query_text("clGetKernelInfo", clGetKernelInfo, handle,
                        cl_kernel_info{CL_KERNEL_ATTRIBUTES});
    case Topic::work_group_size: break;
  }
  const auto sizes = query<Extent>("clGetKernelWorkGroupInfo", clGetKernelWorkGroupInfo, handle,
                                   kernel.context().device().id,
                                   cl_kernel_work_group_info{CL_KERNEL_COMPILE_WORK_GROUP_SIZE});
  return fmt::format("{}", fmt::join(sizes, " "));
}

}  // namespace

std::optional<std::string> ask_about(const Kernel& kernel, const KernelFact& fact) {
  try {
    return answer(kernel, fact.topic, fact.argument);
  } catch (const CallError& error) {
    if (error.code() != CL_KERNEL_ARG_INFO_NOT_AVAILABLE) throw;
    return std::nullopt;
  }
}

}  // namespace shoat::cl
