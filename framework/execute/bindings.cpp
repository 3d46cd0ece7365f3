#include "execute/bindings.h"

#include <fmt/format.h>

#include "base/overloaded.h"
#include "base/text.h"
#include "execute/mentions.h"
#include "opencl/kernel_facts.h"

namespace shoat {
namespace {

using Kind = cl::Parameter::Kind;

std::string name_of_parameter(const cl::Kernel& kernel, std::uint32_t index) {
  return cl::ask_about(kernel, {.topic = KernelFact::Topic::argument_name, .argument = index})
      .value_or("");
}

[[noreturn]] void refuse_without_information() {
  throw Error("the driver does not describe the kernel's arguments, so this one cannot be found",
              "bind it by ARG_NUMBER");
}

// The parameters that have descriptors, in their order.
std::vector<std::uint32_t> descriptors_of(const cl::Kernel& kernel, std::string_view definition,
                                          bool counts_unused, bool counts_values) {
  std::vector<std::uint32_t> indexes;
  for (std::uint32_t index = 0; index < kernel.parameter_count(); ++index) {
    const std::optional<cl::Parameter> parameter = kernel.parameter(index);
    if (!parameter) refuse_without_information();
    if (parameter->kind != Kind::local_pointer &&
        (counts_values || parameter->kind != Kind::by_value) &&
        (counts_unused || !is_mentioned_once(definition, name_of_parameter(kernel, index))))
      indexes.push_back(index);
  }
  return indexes;
}

// As clspv numbers them. Its versions differ, so a launch with a binding beyond the last one counts
// the unused parameters too, and then the values.
std::uint32_t index_of_binding(const Launch& launch, const cl::Kernel& kernel,
                               std::string_view definition, std::uint32_t binding,
                               bool counts_values) {
  std::uint32_t highest = 0;
  for (const Argument& argument : launch.arguments) {
    if (std::holds_alternative<BindingNumber>(argument.parameter))
      highest = std::max(highest, argument.index);
  }
  std::vector<std::uint32_t> indexes = descriptors_of(kernel, definition, false, counts_values);
  if (highest >= indexes.size()) indexes = descriptors_of(kernel, definition, true, counts_values);
  if (highest >= indexes.size() && highest < kernel.parameter_count())
    indexes = descriptors_of(kernel, definition, true, true);
  if (binding < indexes.size()) return indexes[binding];
  throw Error(fmt::format("there is no binding {}: the kernel has {}, counted from 0", binding,
                          indexes.size()));
}

std::uint32_t index_of(const Argument& argument, const Launch& launch, const cl::Kernel& kernel,
                       std::string_view definition) {
  return std::visit(Overloaded{
                        [&](std::monostate) { return argument.index; },
                        [&](BindingNumber number) {
                          return index_of_binding(launch, kernel, definition, argument.index,
                                                  number.counts_values);
                        },
                        [&](const ParameterName& named) {
                          const auto index = index_of_parameter(kernel, named.name);
                          if (!index) refuse_without_information();
                          return *index;
                        },
                    },
                    argument.parameter);
}

// Null or zero, for a parameter that the kernel never uses.
void add_if_unused(Launch& launch, std::uint32_t index, const cl::Kernel& kernel,
                   std::string_view definition) {
  const std::optional<cl::Parameter> parameter = kernel.parameter(index);
  if (!parameter || !is_mentioned_once(definition, name_of_parameter(kernel, index))) return;
  if (parameter->kind == Kind::pointer) {
    launch.arguments.push_back({launch.location, index, NullPointer{}});
  } else if (const auto type = parse_element_type(parameter->type)) {
    launch.arguments.push_back({launch.location, index, Values{*type, 1, Series{}}});
  }
}

const std::string& definition_in(BuiltProgram& program, const std::string& kernel) {
  const auto [entry, is_new] = program.definitions.try_emplace(kernel);
  if (is_new) entry->second = definition_of(program.source, kernel);
  return entry->second;
}

void obey_required_size(Launch& launch, const cl::Kernel& kernel) {
  const Extent required = kernel.required_group_size();
  if (required[0] == 0) return;
  Extent groups{};
  for (std::size_t i = 0; i < groups.size(); ++i) {
    groups[i] = launch.range.global[i] / launch.range.local.value()[i];
    const std::size_t stated = launch.stated_local_size.value()[i];
    if (stated == 0 || stated == required[i]) continue;
    throw Error(
        launch.location.place(),
        fmt::format("SPECIALIZE {} asks for a work-group size of {}, but the kernel requires {}", i,
                    stated, fmt::join(required, " x ")));
  }
  launch.range = range_of_groups(groups, required);
}

}  // namespace

std::optional<std::uint32_t> index_of_parameter(const cl::Kernel& kernel, const std::string& name) {
  std::vector<std::string> names;
  for (std::uint32_t index = 0; index < kernel.parameter_count(); ++index) {
    if (names.emplace_back(name_of_parameter(kernel, index)) == name) return index;
  }
  if (!names.empty() && std::ranges::all_of(names, &std::string::empty)) return std::nullopt;
  throw Error("the kernel has no argument " + in_quotes(name),
              names.empty() ? "" : hint_from_choices(name, {names.begin(), names.end()}));
}

Launch fit_to_kernel(Launch launch, const cl::Kernel& kernel, BuiltProgram& program) {
  // A later argument replaces an earlier one for the same parameter.
  std::map<std::uint32_t, Argument> by_index;
  const std::string& definition = definition_in(program, launch.kernel.name);
  for (Argument argument : launch.arguments) {
    argument.index = at_location(argument.location,
                                 [&] { return index_of(argument, launch, kernel, definition); });
    by_index[argument.index] = std::move(argument);
  }
  launch.arguments.clear();
  for (auto& [index, argument] : by_index) launch.arguments.push_back(std::move(argument));
  for (std::uint32_t index = 0; index < kernel.parameter_count(); ++index) {
    if (!by_index.contains(index)) add_if_unused(launch, index, kernel, definition);
  }
  obey_required_size(launch, kernel);
  return launch;
}

}  // namespace shoat
