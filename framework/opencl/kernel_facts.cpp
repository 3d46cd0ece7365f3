#include "opencl/kernel_facts.h"

#include <fmt/format.h>

namespace shoat::cl {
namespace {

using Topic = KernelFact::Topic;

// `names` are those of the codes from `first` on.
std::string name_of_code(const Query& query, cl_uint first,
                         const std::array<const char*, 4>& names) {
  const auto code = query.value<cl_uint>();
  return code - first < names.size() ? names[code - first] : fmt::format("{:#x}", code);
}

std::string type_of(const Kernel& kernel, cl_uint index) {
  return kernel.query(SHOAT_KEY(CL_KERNEL_ARG_TYPE_NAME), index).text();
}

std::string qualifiers(const Kernel& kernel, cl_uint index) {
  auto bits = kernel.query(SHOAT_KEY(CL_KERNEL_ARG_TYPE_QUALIFIER), index)
                  .value<cl_kernel_arg_type_qualifier>();
  std::vector<std::string> names;
  // In the order of their bits.
  for (const char* name : {"const", "restrict", "volatile", "pipe"}) {
    if ((bits & 1) != 0) names.emplace_back(name);
    bits >>= 1;
  }
  if (bits != 0) names.push_back(fmt::format("{:#x}", bits << 4));
  return names.empty() ? "none" : fmt::format("{}", fmt::join(names, " "));
}

std::string access_of(const Kernel& kernel, cl_uint index) {
  return name_of_code(kernel.query(SHOAT_KEY(CL_KERNEL_ARG_ACCESS_QUALIFIER), index),
                      CL_KERNEL_ARG_ACCESS_READ_ONLY,
                      {"read_only", "write_only", "read_write", "none"});
}

std::string class_of(const Kernel& kernel, cl_uint index) {
  const bool only_reads = access_of(kernel, index) == "read_only";
  const std::optional<Parameter> parameter = kernel.parameter(index);
  // In the order of Parameter::Kind.
  const std::array classes{"value", "buffer", "local",
                           only_reads ? "image to read" : "image to write", "sampler"};
  return parameter ? classes[static_cast<std::size_t>(parameter->kind)] : "";
}

// Empty for a struct or a typedef, and for a 3-vector, which has one size with padding and one
// without.
std::string element_size(const Kernel& kernel, cl_uint index) {
  const std::string name = type_of(kernel, index);
  const std::optional<ElementType> type = parse_element_type(name.substr(0, name.find('*')));
  return type && type->lanes != 3 ? std::to_string(type->size()) : "";
}

std::string answer(const Kernel& kernel, Topic topic, cl_uint index) {
  switch (topic) {
    case Topic::argument_name: return kernel.query(SHOAT_KEY(CL_KERNEL_ARG_NAME), index).text();
    case Topic::argument_type: return type_of(kernel, index);
    case Topic::address_space:
      return name_of_code(kernel.query(SHOAT_KEY(CL_KERNEL_ARG_ADDRESS_QUALIFIER), index),
                          CL_KERNEL_ARG_ADDRESS_GLOBAL, {"global", "local", "constant", "private"});
    case Topic::access: return access_of(kernel, index);
    case Topic::qualifiers: return qualifiers(kernel, index);
    case Topic::argument_class: return class_of(kernel, index);
    case Topic::element_size: return element_size(kernel, index);
    case Topic::attributes: return kernel.query(SHOAT_KEY(CL_KERNEL_ATTRIBUTES)).text();
    case Topic::work_group_size: break;
  }
  return fmt::format("{}", fmt::join(kernel.required_group_size(), " "));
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
