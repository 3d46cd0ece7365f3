#include "execute/arguments.h"

#include <fmt/core.h>

#include "base/overloaded.h"
#include "base/text.h"
#include "plan/error_codes.h"

namespace shoat {
namespace {

using Kind = cl::Parameter::Kind;

std::string_view what_fits(Kind kind) {
  switch (kind) {
    case Kind::pointer: return "a buffer or NULL";
    case Kind::local_pointer: return "'local TYPE[count]' or 'TYPE NULL', as it is local memory";
    case Kind::image: return "an image";
    case Kind::sampler: return "a sampler";
    default: return "a value";
  }
}

bool fits(const Argument& argument, const cl::Parameter& parameter,
          const std::vector<TestMemory>& memories) {
  const Kind kind = parameter.kind;
  return std::visit(
      Overloaded{
          [&](NullValue) { return kind == Kind::pointer || kind == Kind::local_pointer; },
          [&](NullPointer) { return kind == Kind::pointer; },
          [&](LocalMemory) { return kind == Kind::local_pointer; },
          [&](const Values&) { return kind == Kind::by_value; },
          [&](MemoryRef memory) {
            return kind == (memories[memory.index].plan().image ? Kind::image : Kind::pointer);
          },
          // A typedef hides sampler_t behind a name that we do not know.
          [&](const Sampler&) {
            return kind == Kind::sampler ||
                   (kind == Kind::by_value && !parse_element_type(parameter.type));
          },
      },
      argument.value);
}

void set_value(cl::Kernel& kernel, const Argument& argument, std::vector<TestMemory>& memories) {
  std::visit(Overloaded{
                 [&](const Values& values) { kernel.set(argument.index, bytes_of(values)); },
                 [&](NullPointer) { kernel.set(argument.index, NullValue{}); },
                 [&](LocalMemory local) { kernel.set(argument.index, NullValue{local.size}); },
                 [&](MemoryRef memory) {
                   kernel.set(argument.index, memories[memory.index].expose(argument.part));
                 },
                 [&](const auto& value) { kernel.set(argument.index, value); },
             },
             argument.value);
}

void set_argument(cl::Kernel& kernel, const Argument& argument,
                  const std::optional<cl::Parameter>& parameter,
                  std::vector<TestMemory>& memories) {
  // A driver takes any eight bytes for a handle, and crashes or computes with them.
  if (parameter && !fits(argument, *parameter, memories)) {
    throw Error(fmt::format("argument {} has the type {} in the kernel, and takes {}",
                            argument.index, in_quotes(parameter->type),
                            what_fits(parameter->kind)));
  }
  try {
    set_value(kernel, argument, memories);
  } catch (cl::CallError& error) {
    error.diagnostic() = {
        .message = fmt::format("argument {}: {}", argument.index, error.what()),
        .hint = parameter ? "its type in the kernel is " + in_quotes(parameter->type) : ""};
    throw;
  }
}

std::optional<cl::Parameter> parameter_for(const Argument& argument, const cl::Kernel& kernel,
                                           const KernelName& name, BuiltProgram& program,
                                           const std::vector<TestMemory>& memories) {
  auto parameter = kernel.parameter(argument.index);
  if (parameter || !program.parameters) return parameter;
  const auto guess = program.parameters->guess(name.name, argument.index);
  if (!guess || fits(argument, *guess, memories)) return std::nullopt;
  return program.parameters->ask_driver(kernel.context(), name.name, argument.index);
}

std::string describe_count(const KernelName& kernel, std::uint32_t count) {
  return fmt::format("kernel {} takes {}", in_quotes(kernel.name), counted(count, "argument"));
}

void require_each_parameter(const Launch& launch, std::uint32_t count) {
  std::vector<bool> given(count);
  for (const Argument& argument : launch.arguments) {
    require_parameter(launch.kernel, count, argument.index, argument.location);
    given[argument.index] = true;
  }
  const auto unset = std::ranges::find(given, false);
  if (unset == given.end()) return;
  throw Error(launch.location.place(),
              fmt::format("argument {} is not set: {}", unset - given.begin(),
                          error_name(CL_INVALID_KERNEL_ARGS)),
              describe_count(launch.kernel, count) + ", and each test sets them all");
}

}  // namespace

void require_parameter(const KernelName& kernel, std::uint32_t count, std::uint32_t index,
                       const Location& location) {
  if (index < count) return;
  throw Error(location.place(),
              fmt::format("there is no argument {}: {}", index, error_name(CL_INVALID_ARG_INDEX)),
              describe_count(kernel, count) + ", counted from 0");
}

void set_arguments(cl::Kernel& kernel, BuiltProgram& program, const Launch& launch,
                   std::vector<TestMemory>& memories) {
  const std::uint32_t count = kernel.parameter_count();
  if (!launch.errors) require_each_parameter(launch, count);
  for (const Argument& argument : launch.arguments) {
    at_location(argument.location, [&] {
      const auto parameter = argument.index < count
                                 ? parameter_for(argument, kernel, launch.kernel, program, memories)
                                 : std::nullopt;
      set_argument(kernel, argument, parameter, memories);
    });
  }
}

}  // namespace shoat
