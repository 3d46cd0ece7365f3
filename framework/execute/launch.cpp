#include "execute/launch.h"

#include <fmt/format.h>

#include "base/text.h"
#include "execute/arguments.h"
#include "execute/bindings.h"
#include "execute/build_routes.h"
#include "execute/explain.h"
#include "opencl/kernel_facts.h"
#include "plan/error_codes.h"
#include "process/memory_file.h"
#include "verify/text_checks.h"

namespace shoat {
namespace {

cl::Kernel kernel_of(const BuiltProgram& program, const KernelName& name) {
  return at_location(name.location, [&] { return cl::Kernel(program.program.value(), name.name); });
}

bool describes_parameters(const cl::Kernel& kernel) {
  if (kernel.parameter_count() == 0) return true;
  return kernel.parameter(0) &&
         !cl::ask_about(kernel, {.topic = KernelFact::Topic::argument_name}).value_or("").empty();
}

// The compiler's refusal is a finding about the source, and none about the route under test.
cl::Kernel twin_of(const KernelName& kernel, BuiltProgram& program) {
  try {
    return program.parameters->described(program.program.value().context(), kernel.name);
  } catch (const cl::CallError& error) {
    if (error.code() != CL_BUILD_PROGRAM_FAILURE) throw;
    throw RouteClosed(fmt::format(
        "the driver neither describes the kernel nor builds its source: {}", error.what()));
  }
}

// Off the source, a driver need not describe the parameters, and then a build of the source does.
Launch fit(const Launch& launch, const cl::Kernel& kernel, BuiltProgram& program) {
  if (program.is_from_source || !program.parameters || describes_parameters(kernel))
    return fit_to_kernel(launch, kernel, program);
  return fit_to_kernel(launch, twin_of(launch.kernel, program), program);
}

void set_and_run(const Launch& planned, BuiltProgram& program, std::vector<TestMemory>& memories) {
  cl::Kernel kernel = kernel_of(program, planned.kernel);
  const std::optional<Launch> fitted =
      planned.stated_local_size ? std::optional(fit(planned, kernel, program)) : std::nullopt;
  const Launch& launch = fitted ? *fitted : planned;
  set_arguments(kernel, program, launch, memories);
  try {
    at_location(launch.location, [&] { kernel.run(launch.range); });
  } catch (cl::CallError& error) {
    if (error.code() == CL_INVALID_WORK_GROUP_SIZE)
      error.diagnostic().hint = hint_for_range(launch.range);
    throw;
  }
}

void run_expecting_error(const Launch& launch, BuiltProgram& program,
                         std::vector<TestMemory>& memories) {
  const ExpectedErrors& expected = launch.errors.value();
  std::string found = "the launch succeeded";
  try {
    set_and_run(launch, program, memories);
  } catch (const cl::CallError& error) {
    if (!cl::is_of_launch(error)) throw;
    if (contains(expected.codes, error.code())) return;
    found = error.what();
  }
  std::vector<std::string> names(expected.codes.size());
  std::ranges::transform(expected.codes, names.begin(), error_name);
  throw Error(expected.location.place(),
              fmt::format("{}, but expect_error asks for {}", found, fmt::join(names, " or ")));
}

// Without the source, a driver need not know; and some then answer with nothing.
bool is_answer(const KernelFact& fact, const std::optional<std::string>& reported,
               const BuiltProgram& program) {
  if (!reported && program.is_from_source) {
    throw Error(
        fmt::format("the driver says nothing of argument {}, despite -cl-kernel-arg-info: {}",
                    fact.argument, error_name(CL_KERNEL_ARG_INFO_NOT_AVAILABLE)));
  }
  return reported && (program.is_from_source || !reported->empty());
}

}  // namespace

void launch_kernel(const Launch& launch, BuiltProgram& program, std::vector<TestMemory>& memories,
                   SubtestResult& result, Witness* witness) {
  const auto run = launch.errors ? run_expecting_error : set_and_run;
  if (!launch.output) return run(launch, program, memories);
  // A driver may hold output back until clFinish, that of earlier launches too.
  const cl::Context& context = program.program.value().context();
  context.finish();
  const StdoutCapture printed;
  run(launch, program, memories);
  context.finish();
  if (witness != nullptr) return witness->see(*launch.output, printed.text());
  if (auto error = check_output(*launch.output, printed.text()))
    result.errors.push_back(std::move(*error));
}

std::optional<std::string> inspect_kernel(const Inspection& inspection, const BuiltProgram& program,
                                          SubtestResult& result) {
  const cl::Kernel kernel = kernel_of(program, inspection.kernel);
  std::optional<std::string> reason_to_skip;
  for (KernelFact fact : inspection.facts) {
    at_location(fact.location, [&] {
      const std::optional<std::uint32_t> index =
          fact.argument_named.empty() ? fact.argument
                                      : index_of_parameter(kernel, fact.argument_named);
      fact.argument = index.value_or(0);
      if (fact.is_of_argument())
        require_parameter(inspection.kernel, kernel.parameter_count(), fact.argument,
                          fact.location);
      const auto reported = index ? cl::ask_about(kernel, fact) : std::nullopt;
      if (fact.topic == KernelFact::Topic::element_size && reported == "") {
        reason_to_skip = fmt::format(
            "the driver's name for the type of argument {} does not tell its size", fact.argument);
      } else if (!is_answer(fact, reported, program)) {
        reason_to_skip =
            fmt::format("the driver does not describe a kernel that came by the route '{}'",
                        program.result.route);
      } else if (auto error = check_fact(fact, *reported)) {
        result.errors.push_back(std::move(*error));
      }
    });
  }
  return reason_to_skip;
}

}  // namespace shoat
