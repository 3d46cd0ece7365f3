#include "repro/launches.h"

#include <fmt/format.h>

#include "base/overloaded.h"
#include "repro/builds.h"
#include "repro/c_text.h"

namespace shoat::repro {
namespace {

std::string argument_statement(CFile& file, const Argument& argument,
                               const std::vector<CMemory>& memories) {
  const auto set = [&](const auto& size, std::string_view value) {
    return fmt::format("CL(clSetKernelArg, kernel, {}, {}, {});\n", argument.index, size, value);
  };
  constexpr std::string_view handle = "sizeof(cl_mem)";
  return std::visit(
      Overloaded{
          [&](NullValue null) { return null.size ? set(*null.size, "NULL") : set(handle, "NULL"); },
          [&](NullPointer) { return set(handle, "NULL"); },
          [&](LocalMemory local) { return set(local.size, "NULL"); },
          [&](const Values& values) {
            const ElementType& type = values.type;
            if (!type.structure && type.lanes == 1 && values.count == 1) {
              return set(type.size(),
                         fmt::format("&(cl_{}){{{}}}", name_of(type.scalar),
                                     c_literal(type.scalar, values.at(0, type.scalar))));
            }
            const std::string name =
                file.array(fmt::format("value {}", argument.index), type, bytes_of(values));
            return set("sizeof " + name, name);
          },
          [&](MemoryRef which) {
            const CMemory& memory = memories[which.index];
            if (!argument.part && !memory.hides_guard)
              return set(handle, "&" + memory.variable + ".handle");
            const Region part = argument.part.value_or(Region{0, memory.plan->size});
            return set(handle, fmt::format("part_of(&{}, {}, {})", memory.variable, part.offset,
                                           part.size));
          },
          [&](const Sampler& sampler) {
            return fmt::format("set_sampler({}, {}, CL_ADDRESS_{}, CL_FILTER_{});\n",
                               argument.index, sampler.normalized_coords ? "CL_TRUE" : "CL_FALSE",
                               sampler.addressing.name, sampler.filter.name);
          },
      },
      argument.value);
}

std::string enqueue_statement(const Range& range) {
  const auto sizes = [&](const std::optional<Extent>& extent) {
    if (!extent) return std::string("NULL");
    const std::size_t count = std::clamp<std::size_t>(range.dimensions, 1, extent->size());
    return fmt::format("(size_t[]){{{}}}", fmt::join(std::span(*extent).first(count), ", "));
  };
  return fmt::format("launch({}, /* offset */ {}, /* global */ {}, /* local */ {});\n",
                     range.dimensions, sizes(range.offset), sizes(range.global),
                     sizes(range.local));
}

std::string output_statement(const ExpectedOutput& output) {
  std::vector<std::string> lines;
  for (const ExpectedText& line : output.lines)
    lines.push_back("LINE(" + c_string(line.text) + ")");
  return fmt::format("expect_output({}, {}, /* any order */ {:d});\n",
                     lines.empty() ? "NULL" : "(struct line[])" + c_list(lines, 1), lines.size(),
                     output.any_order);
}

}  // namespace

std::string launch_statements(CFile& file, const Launch& launch, const std::string& program,
                              const std::vector<CMemory>& memories, const cl::DeviceInfo& device) {
  std::string code =
      fmt::format("kernel = create_kernel({}, {});\n", program, c_string(launch.kernel.name));
  if (device.version >= Version{1, 2}) code += "query_arguments();\n";
  for (const Argument& argument : launch.arguments)
    code += argument_statement(file, argument, memories);
  code += enqueue_statement(launch.range);
  if (launch.errors)
    code = expecting_errors(file, "try " + launch.kernel.name, code, launch.errors->codes);
  return launch.output ? "capture_output();\n" + code + output_statement(*launch.output) : code;
}

}  // namespace shoat::repro
