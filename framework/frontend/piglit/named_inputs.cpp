#include "frontend/piglit/named_inputs.h"

#include <utility>

namespace shoat::piglit {
namespace {

bool has_reference(const LaunchSection& launch) {
  const auto in_output = [](const ArgumentLine& line) {
    return std::get<MemoryText>(line.value).reference.has_value();
  };
  const auto in_check = [](const CheckLine& line) { return line.expected.reference.has_value(); };
  return std::ranges::any_of(launch.outputs, in_output) ||
         std::ranges::any_of(launch.checks, in_check);
}

}  // namespace

void NamedInputs::use_launch(const LaunchSection& launch) {
  arguments_.clear();
  if (!has_reference(launch)) return;
  if (!std::exchange(has_declared_, true)) copy_declared();
  for (const ArgumentLine& line : launch.inputs) {
    if (auto values = values_of(line))
      arguments_.emplace("arg" + std::to_string(line.index), std::move(values));
  }
}

void NamedInputs::copy_declared() {
  for (const Declaration& declared : declarations_.in_order) {
    if (declared.memory.values)
      declared_.emplace(declared.name, std::make_shared<Values>(*declared.memory.values));
  }
}

std::shared_ptr<const Values> NamedInputs::values_of(const ArgumentLine& line) const {
  if (const auto* named = std::get_if<MemoryRef>(&line.value)) {
    const auto found = declared_.find(declarations_.in_order[named->index].name);
    return found == declared_.end() ? nullptr : found->second;
  }
  const auto* memory = std::get_if<MemoryText>(&line.value);
  const Values* values =
      memory != nullptr && memory->values ? &*memory->values : std::get_if<Values>(&line.value);
  return values == nullptr ? nullptr : std::make_shared<Values>(*values);
}

std::shared_ptr<const Values> NamedInputs::find(std::string_view name) const {
  for (const ByName* inputs : {&declared_, &arguments_}) {
    if (const auto found = inputs->find(name); found != inputs->end()) return found->second;
  }
  return nullptr;
}

std::vector<std::string_view> NamedInputs::names() const {
  std::vector<std::string_view> names;
  for (const ByName* inputs : {&arguments_, &declared_}) {
    for (const auto& [name, values] : *inputs) names.push_back(name);
  }
  return names;
}

}  // namespace shoat::piglit
