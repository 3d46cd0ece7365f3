#include "execute/build.h"

#include <fmt/core.h>

#include "base/stopwatch.h"
#include "base/text.h"
#include "execute/build_options.h"
#include "execute/build_routes.h"
#include "execute/offline_cxx.h"

namespace shoat {
namespace {

// Whether the compiler said no to what the test gave it, as opposed to the driver breaking down.
bool is_refusal(const cl::CallError& error, const Program& program) {
  switch (error.code()) {
    case CL_BUILD_PROGRAM_FAILURE:
    case CL_COMPILE_PROGRAM_FAILURE:
    case CL_LINK_PROGRAM_FAILURE: return true;
    case CL_INVALID_BUILD_OPTIONS:
    case CL_INVALID_COMPILER_OPTIONS: return !program.options.empty();
    case CL_INVALID_LINKER_OPTIONS: return program.linking && !program.linking->options.empty();
    default: return false;
  }
}

void require_in_log(const Program& program, const BuildLog& log) {
  for (const ExpectedText& expected : program.in_log) {
    if (log.holds(expected.text)) continue;
    throw Error(expected.location.place(), "the build log lacks " + in_quotes(expected.text));
  }
}

void require_kernels(const cl::Program& built, const Program& program) {
  for (const KernelName& kernel : program.kernels) {
    at_location(kernel.location, [&] { return cl::Kernel(built, kernel.name); });
  }
}

// Follows `route`, and throws unless all goes as `program` says it must.
void follow(const BuildRoute& route, const Program& program, BuiltProgram& outcome, BuildLog& log) {
  std::optional<cl::Program> built;
  try {
    built = route.build(log);
  } catch (const cl::CallError& error) {
    if (!program.must_not_build || !is_refusal(error, program))
      throw Error(error.diagnostic().place,
                  fmt::format("the program did not build: {}", error.what()));
  }
  outcome.result.built = built.has_value();
  if (built && program.must_not_build)
    throw Error("the program built, but expect_build_fail says that it must not");
  require_in_log(program, log);
  if (built) require_kernels(*built, program);
  outcome.program = std::move(built);
}

}  // namespace

BuildRoute ProgramBuilder::route_of(const Program& program, const std::string& options,
                                    const cl::Context& destination) {
  if (auto reason = unmet_by_options(program, context_.device().info))
    return {.closed_because = std::move(reason)};
  const bool needs_clang = !takes(program.language);
  if (program.detour == Detour::spirv) {
    if (needs_clang) return {.closed_because = "the program already goes through clang"};
    return spirv_detour(context_, program, options);
  }
  BuildRoute route = (needs_clang ? offline_route : direct_route)(context_, program, options);
  if (program.detour != Detour::reload) return route;
  return reloading_route(std::move(route), destination, options_for_reload(program, options));
}

// A binary may get only the very options that clBuildProgram made it with.
std::string ProgramBuilder::options_for_reload(const Program& program, const std::string& options) {
  return takes(program.language) && !program.linking ? options : "";
}

BuiltProgram ProgramBuilder::build(const Program& program, Version version,
                                   const cl::Context& destination) {
  const Stopwatch watch;
  BuiltProgram outcome = before_build(program, version);
  try {
    build_into(outcome, program, destination);
  } catch (const RouteClosed& closed) {
    outcome.reason_to_skip = closed.what();
  } catch (const std::exception& exception) {
    outcome.error = diagnose(exception, {.file = program.location.place().file});
  }
  outcome.result.seconds = watch.seconds();
  return outcome;
}

void ProgramBuilder::build_into(BuiltProgram& outcome, const Program& program,
                                const cl::Context& destination) {
  const std::string& options = outcome.result.options;
  const bool needs_clang = !takes(program.language);
  const BuildRoute route = route_of(program, options, destination);
  outcome.result.route = route.name;
  outcome.reason_to_skip = route.closed_because;
  if (route.closed_because) return;

  const auto* source = std::get_if<SourceCode>(&program.code);
  if (source != nullptr) outcome.source = source->text();
  outcome.is_from_source = source != nullptr && !needs_clang && program.detour == Detour::none;
  if (source != nullptr && !needs_clang && (!program.linking || program.detour == Detour::link))
    outcome.parameters.emplace(source->text(), options);
  BuildLog log(outcome.result.log);
  follow(route, program, outcome, log);
}

// Never by trying the test's own source, whose refusal may be the very bug that it looks for.
bool ProgramBuilder::driver_compiles(Language language) {
  if (!context_.device().info.takes_source) return false;
  if (language == Language::cxx &&
      contains(context_.device().info.extensions, "cl_ext_cxx_for_opencl"))
    return true;
  if (const auto known = compiles_.find(language); known != compiles_.end()) return known->second;
  try {
    cl::Program::from_source(context_, "namespace n { class c {}; } kernel void k() {}")
        .build(standard_option(language));
    return compiles_[language] = true;
  } catch (const cl::CallError& error) {
    if (error.code() != CL_BUILD_PROGRAM_FAILURE && error.code() != CL_INVALID_BUILD_OPTIONS) throw;
    return compiles_[language] = false;
  }
}

BuiltProgram before_build(const Program& program, Version version) {
  BuiltProgram outcome{.result = {.options = full_build_options(program, version),
                                  .combination = program.combination}};
  outcome.all_options =
      outcome.result.options + (program.linking ? " " + program.linking->options : "");
  // SPIR-V has no version of its own, so it stands for the one that source would have had.
  outcome.language = std::holds_alternative<SpirvCode>(program.code)
                         ? version
                         : language_version_in(outcome.result.options);
  return outcome;
}

bool counts_as_refusal(cl_int code, const Program& program) {
  return is_refusal(cl::CallError("", code), program);
}

}  // namespace shoat
