#include "execute/build.h"

#include <fmt/core.h>

#include "base/capped_log.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "execute/build_options.h"
#include "opencl/kernel.h"

namespace shoat {
namespace {

cl::Program create_program(const cl::Context& context, const Program& program) {
  const auto* source = std::get_if<SourceCode>(&program.code);
  if (source == nullptr)
    return cl::Program::from_binary(context, std::get<BinaryCode>(program.code).bytes);

  const std::string_view text = source->text();
  const std::size_t lines_above = source->start.line() - 1;
  if (lines_above == 0) return cl::Program::from_source(context, text);
  // Blank lines make every driver count as the user's file does; not all obey #line.
  return cl::Program::from_source(context, std::string(lines_above, '\n').append(text));
}

// Whether the compiler said no to what the test gave it, as opposed to the driver breaking down.
bool is_refusal(const cl::CallError& error, const Program& program) {
  return error.code() == CL_BUILD_PROGRAM_FAILURE ||
         (error.code() == CL_INVALID_BUILD_OPTIONS && !program.options.empty());
}

std::string readable_log(const cl::Program& built, const Program& program) {
  const std::string log = CappedLog(trim(built.build_log())).text();
  const auto* source = std::get_if<SourceCode>(&program.code);
  return source != nullptr && !log.empty() ? with_source_path(log, source->start.file->path())
                                           : log;
}

void require_kernels(const cl::Program& built, const Program& program) {
  for (const KernelName& kernel : program.kernels) {
    at_location(kernel.location, [&] { return cl::Kernel(built, kernel.name); });
  }
}

void build_into(BuiltProgram& outcome, const cl::Context& context, const Program& program) {
  cl::Program built = create_program(context, program);
  try {
    built.build(outcome.result.options);
  } catch (const cl::CallError& error) {
    outcome.result.log = readable_log(built, program);
    if (program.must_not_build && is_refusal(error, program)) return;
    throw Error(fmt::format("the program did not build: {}", error.what()));
  }
  outcome.result.built = true;
  outcome.result.log = readable_log(built, program);
  if (program.must_not_build)
    throw Error("the program built, but expect_build_fail says that it must not");
  require_kernels(built, program);
  outcome.program = std::move(built);
  if (const auto* source = std::get_if<SourceCode>(&program.code))
    outcome.parameters.emplace(source->text(), outcome.result.options);
}

}  // namespace

BuiltProgram build_program(const cl::Context& context, const Program& program, Version language) {
  const Stopwatch watch;
  BuiltProgram outcome{.result = {.options = full_build_options(program.options, language)}};
  try {
    build_into(outcome, context, program);
  } catch (const std::exception& exception) {
    outcome.error = diagnose(exception, {.file = program.location.place().file});
  }
  outcome.result.seconds = watch.seconds();
  return outcome;
}

std::string with_source_path(const std::string& log, const std::string& path) {
  // Those of PoCL, of Mesa and Oclgrind, of NVIDIA, and of Intel, whose name is a number.
  static const Pattern made_up_name(
      R"((?m)(?:(^|\s|=)(?:\S*/tempfile[-_\w]*\.cl|input\.cl|<kernel>)|^\d+)(:\d+:\d+))",
      Pattern::Syntax::perl);
  return made_up_name.replace_in(log, R"(\1)" + replace_all(path, R"(\)", R"(\\)") + R"(\2)");
}

}  // namespace shoat
