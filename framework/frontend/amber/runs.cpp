#include "frontend/amber/runs.h"

#include "base/allowance.h"
#include "base/text.h"
#include "frontend/amber/formats.h"

namespace shoat::amber {
namespace {

// Whether the source leaves no doubt that the parameter is a pointer.
bool declares_pointer(std::string_view source, const std::string& name) {
  static const Pattern image_type(R"(image[123]d\w*_t\b)", Pattern::Syntax::perl);
  static const Pattern identifier(R"(^\w+$)", Pattern::Syntax::perl);
  if (!image_type.found_in(source)) return true;
  if (!identifier.found_in(name)) return false;
  const auto is_declared_after = [&](std::string_view type) {
    return Pattern(fmt::format(R"({}\b{}\s*[,)])", type, name), Pattern::Syntax::perl)
        .found_in(source);
  };
  return is_declared_after(R"((global|constant)\b[\w\s]*\*[\w\s]*)") &&
         !is_declared_after(R"(image[123]d\w*_t\s+)");
}

bool takes_pointer(Shader& shader, const Argument& argument) {
  const auto* named = std::get_if<ParameterName>(&argument.parameter);
  const auto [known, is_new] = shader.is_pointer.try_emplace(named != nullptr ? named->name : "");
  if (!is_new) return known->second;
  count_expansion(argument.location, shader.code.size);
  return known->second = at_location(argument.location, [&, &name = known->first] {
           return declares_pointer(shader.code.text(), name);
         });
}

// The kind of image, which is empty for a buffer.
std::string_view form_of(const Binding& binding, Shader& shader) {
  const std::string_view kind = binding.buffer->image_kind;
  if (binding.use.ends_with("_texel_buffer")) return "1d_buffer";
  if (binding.use.ends_with("_image")) return kind.empty() ? "1d" : kind;
  if (!binding.use.empty() || kind.empty()) return "";
  return takes_pointer(shader, binding.argument) ? "" : kind;
}

MemoryRef memory_in_form(const Binding& binding, std::string_view form,
                         std::vector<Memory>& memories) {
  Buffer& buffer = *binding.buffer;
  if (const auto known = buffer.forms.find(form); known != buffer.forms.end()) return known->second;
  const MemoryRef which = buffer.forms.empty() ? buffer.memory : MemoryRef{memories.size()};
  if (!buffer.forms.empty())
    memories.push_back({.location = memories[buffer.memory.index].location, .size = buffer.size()});
  Memory& memory = memories[which.index];
  memory.label = fmt::format("{} '{}'", form.empty() ? "buffer" : "image", buffer.name);
  if (!form.empty()) {
    memory.image = image_of(binding.argument.location, buffer.type, form,
                            form == buffer.image_kind ? buffer.extent : Extent{buffer.count, 1, 1});
  }
  return buffer.forms[form] = which;
}

// Nothing for the whole buffer.
std::optional<Region> part_of(const Binding& binding, bool is_image) {
  const std::size_t size = binding.buffer->size();
  const Location& location = binding.argument.location;
  if (binding.offset >= size || binding.range == 0 || binding.range > size - binding.offset) {
    throw Error(location.place(), fmt::format("this range is empty, or not inside the {} of '{}'",
                                              counted(size, "byte"), binding.buffer->name));
  }
  const Region part{binding.offset, binding.range.value_or(size - binding.offset)};
  if (part.size == size) return std::nullopt;
  if (is_image) give_up(location, "a part of an image");
  return part;
}

// Two objects for the same bytes, which OpenCL does not keep in step.
bool is_alias(const Argument& a, const Argument& b, std::size_t size) {
  if (std::get<MemoryRef>(a.value).index != std::get<MemoryRef>(b.value).index) return true;
  const Region x = a.part.value_or(Region{0, size});
  const Region y = b.part.value_or(Region{0, size});
  return x != y && x.offset < y.offset + y.size && y.offset < x.offset + x.size;
}

void give_up_on_aliases(const Pipeline& pipeline, const Launch& launch) {
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
    const Buffer* buffer = pipeline.bindings[i].buffer;
    for (std::size_t j = 0; buffer != nullptr && j < i; ++j) {
      if (pipeline.bindings[j].buffer == buffer &&
          is_alias(launch.arguments[i], launch.arguments[j], buffer->size()))
        give_up(launch.arguments[i].location,
                fmt::format("two overlapping views of '{}' in one launch", buffer->name));
    }
  }
}

void add_samplers(const Pipeline& pipeline, const std::vector<Memory>& memories, Launch& launch) {
  std::size_t axes = 1;
  for (const Argument& argument : launch.arguments) {
    const auto* memory = std::get_if<MemoryRef>(&argument.value);
    if (memory == nullptr) continue;
    if (const auto& image = memories[memory->index].image)
      axes = std::max<std::size_t>(axes, image->kind.dimensions);
  }
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
    if (const SamplerText* sampler = pipeline.bindings[i].sampler)
      launch.arguments[i].value = sampler_for(*sampler, axes);
  }
}

}  // namespace

std::vector<Step> steps_of_run(const Pipeline& pipeline, const Extent& groups,
                               const Location& location, std::vector<Memory>& memories) {
  count_expansion(location, bytes_in(pipeline));
  Launch launch{.location = location,
                .program = pipeline.program,
                .kernel = pipeline.kernel,
                .range = range_of_groups(groups, pipeline.local_size),
                .stated_local_size = pipeline.local_size};
  std::vector<Copy> copies;
  for (const Binding& binding : pipeline.bindings) {
    Argument& argument = launch.arguments.emplace_back(binding.argument);
    if (auto* number = std::get_if<BindingNumber>(&argument.parameter))
      number->counts_values = pipeline.values_have_bindings;
    if (binding.buffer == nullptr) continue;
    require_filled(*binding.buffer, argument.location);
    binding.buffer->last_use = location.offset;
    const std::string_view form = form_of(binding, *pipeline.shader);
    const MemoryRef memory = memory_in_form(binding, form, memories);
    argument.value = memory;
    argument.part = part_of(binding, !form.empty());
    if (memory.index != binding.buffer->memory.index)
      copies.push_back({location, binding.buffer->memory, memory});
  }
  give_up_on_aliases(pipeline, launch);
  add_samplers(pipeline, memories, launch);

  std::vector<Step> steps(copies.begin(), copies.end());
  steps.emplace_back(std::move(launch));
  for (const Copy& copy : copies) steps.emplace_back(Copy{location, copy.to, copy.from});
  return steps;
}

}  // namespace shoat::amber
