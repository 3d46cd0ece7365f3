#include "repro/subject.h"

#include <utility>

#include "execute/bindings.h"
#include "execute/build_options.h"
#include "execute/requirements.h"
#include "execute/test_run.h"

namespace shoat::repro {
namespace {

void refuse_if_skipped(const std::optional<std::string>& reason) {
  if (reason) refuse_skipped(*reason);
}

}  // namespace

void refuse_skipped(const std::string& reason) {
  throw Error("there is nothing to reproduce, since this test is skipped: " + reason);
}

Subject::Subject(const Plan& plan, const cl::Context& context, std::optional<Version> limit)
    : plan_(plan), context_(context) {
  refuse_if_skipped(unmet_requirement(plan.requirements, device(), limit));
  const Test* test = plan.tests.empty() ? nullptr : plan.tests.data();
  std::optional<std::string> last_reason;
  for (std::size_t i = 0; i < plan.programs.size(); ++i) {
    const bool is_own = test != nullptr && (has_script() || i == test->first_program());
    if (!is_own && plan.builds_by_combination()) continue;
    last_reason = add_part(i, limit);
    if (is_own) refuse_if_skipped(last_reason);
  }
  if (parts_.empty()) refuse_if_skipped(last_reason);
  if (test == nullptr) return;
  if (!has_script()) {
    const Version language = parts_.at(test->first_program()).built.language;
    refuse_if_skipped(unmet_by_test(*test, device(), language));
  }
  refuse_if_skipped(beyond_device(context, scenario()));
}

Scenario Subject::scenario() const {
  if (has_script()) return plan_.script.scenario();
  return plan_.tests.empty() ? Scenario{} : plan_.tests[0].scenario();
}

Arithmetic Subject::arithmetic(std::size_t program) const {
  return arithmetic_of(parts_.at(program).built.all_options, device());
}

bool Subject::needs_kernels() const {
  return std::ranges::any_of(scenario().steps, [](const Step& step) {
    const auto* launch = std::get_if<Launch>(&step);
    return launch != nullptr && launch->stated_local_size;
  });
}

Launch Subject::fitted(const Launch& launch) {
  if (!launch.stated_local_size) return launch;
  BuiltProgram& built = parts_.at(launch.program).built;
  if (!built.program) {
    // Only a kernel that is built from source is sure to describe its arguments.
    Program plain = plan_.programs[launch.program];
    if (std::exchange(plain.detour, Detour::none) == Detour::link) plain.linking.reset();
    BuildLog log(built.result.log);
    built.program = builder_.route_of(plain, built.result.options, context_).build(log);
    if (const auto* source = std::get_if<SourceCode>(&plain.code)) built.source = source->text();
  }
  return fit_to_kernel(launch, cl::Kernel(*built.program, launch.kernel.name), built);
}

std::optional<std::string> Subject::add_part(std::size_t index, std::optional<Version> limit) {
  const Program& program = plan_.programs[index];
  if (auto reason = unmet_requirement(program.requirements, device(), limit)) return reason;
  Part part{before_build(program,
                         choose_language(language_needs(plan_, program), device(), limit).value())};
  BuildResult& result = part.built.result;
  if (auto reason = builder_.route_of(program, result.options, context_).closed_because)
    return reason;
  if (program.detour == Detour::reload)
    part.reload_options = builder_.options_for_reload(program, result.options);
  if (program.detour == Detour::spirv || !builder_.takes(program.language)) {
    BuildLog log(result.log);
    try {
      part.precompiled = precompile(device(), program, result.options, log);
    } catch (const RouteClosed& closed) {
      return closed.what();
    } catch (const Error& error) {
      throw Error(error.what(), result.log);
    }
  }
  parts_.emplace(index, std::move(part));
  return std::nullopt;
}

}  // namespace shoat::repro
