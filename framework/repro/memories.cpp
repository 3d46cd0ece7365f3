#include "repro/memories.h"

#include <fmt/format.h>

#include "repro/c_text.h"

namespace shoat::repro {
namespace {

// That in which its first contents read best.
ElementType type_of(const Scenario& scenario, MemoryRef which) {
  if (const auto& contents = scenario.memories[which.index].contents) return contents->type;
  for (const Step& step : scenario.steps) {
    const std::optional<CheckedMemory> checked = checked_by(step);
    if (!checked || checked->memory.index != which.index) continue;
    const auto* check = std::get_if<Check>(&step);
    return check != nullptr ? check->expectation.type
                            : std::get<ReferenceCheck>(step).expression.type;
  }
  return {Scalar::u8};
}

std::string image_creation(const CMemory& memory, const ImageShape& shape, cl_mem_flags flags,
                           const cl::DeviceInfo& device) {
  const char* limited = flags == CL_MEM_READ_ONLY ? "CL_MEM_READ_ONLY" : "CL_MEM_WRITE_ONLY";
  const char* access = flags == CL_MEM_READ_WRITE ? "CL_MEM_READ_WRITE" : limited;
  const auto call = [&](std::string_view function, const std::string& rest) {
    return fmt::format(
        "CREATE({}.handle, {}, context, {},\n       &(cl_image_format){{CL_{}, CL_{}}},\n"
        "       {}, NULL);\n",
        memory.variable, function, access, shape.order.name, shape.type.name, rest);
  };
  const auto [width, height, depth] = shape.extent;
  const ImageKind& kind = shape.kind;
  if (device.version < Version{1, 2}) {
    return kind.dimensions == 3
               ? call("clCreateImage3D", fmt::format("{}, {}, {}, 0, 0", width, height, depth))
               : call("clCreateImage2D", fmt::format("{}, {}, 0", width, height));
  }
  std::string members =
      fmt::format(".image_type = {},\n                        .image_width = {}",
                  cl_constant(fmt::format("mem_object_image{}", kind.name)), width);
  if (kind.dimensions >= 2) members += fmt::format(", .image_height = {}", height);
  if (kind.dimensions == 3) members += fmt::format(", .image_depth = {}", depth);
  if (kind.is_array)
    members += fmt::format(", .image_array_size = {}", shape.extent[kind.dimensions]);
  if (kind.code == CL_MEM_OBJECT_IMAGE1D_BUFFER)
    members += fmt::format(", .buffer = backing_buffer({}, {})", access, memory.plan->size);
  return call("clCreateImage", "&(cl_image_desc){" + members + "}");
}

CMemory declare_memory(CFile& file, const Subject& subject, MemoryRef which,
                       const Poisons& poisons) {
  const Scenario scenario = subject.scenario();
  const Memory& plan = scenario.memories[which.index];
  const FirstState state = first_state_of(scenario, which, poisons, subject.device());
  const ElementType type = type_of(scenario, which);
  const std::string data = file.array((plan.contents ? "data " : "unwritten ") + plan.label, type,
                                      shortest_period(state.contents, type.size()));
  const std::string shape =
      plan.image ? fmt::format(".region = {{{}}}", fmt::join(plan.image->extent, ", "))
                 : fmt::format(".guard = {}{}", state.guard_size,
                               plan.over_host_memory ? ", .is_mapped = 1" : "");
  CMemory memory{.plan = &plan,
                 .variable = file.variable("struct memory", "mem " + plan.label,
                                           fmt::format("{{.name = {}, .size = {}, {}}}",
                                                       c_string(plan.label), plan.size, shape)),
                 .hides_guard = state.hides_guard};
  if (plan.image) {
    memory.creation =
        image_creation(memory, *plan.image,
                       image_access(subject.context(), scenario, which).value(), subject.device());
  }
  const char* of_buffer = plan.over_host_memory ? "create_host_buffer" : "create_buffer";
  memory.creation += fmt::format("{0}(&{1}, {2}, sizeof {2});\n",
                                 plan.image ? "fill_image" : of_buffer, memory.variable, data);
  return memory;
}

}  // namespace

std::vector<CMemory> declare_memories(CFile& file, const Subject& subject, const Poisons& poisons) {
  std::vector<CMemory> memories;
  for (std::size_t i = 0; i < subject.scenario().memories.size(); ++i)
    memories.push_back(declare_memory(file, subject, {i}, poisons));
  return memories;
}

}  // namespace shoat::repro
