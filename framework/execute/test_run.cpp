#include "execute/test_run.h"

#include <fmt/core.h>

#include <utility>

#include "execute/build_routes.h"
#include "execute/limits.h"
#include "execute/requirements.h"
#include "execute/test_steps.h"

namespace shoat {
namespace {

bool has_failed(const SubtestResult& result) {
  return !result.errors.empty() || !result.mismatches.empty();
}

}  // namespace

std::optional<std::string> beyond_device(const cl::Context& context, const Scenario& scenario) {
  if (auto reason = exceeded_limit(scenario, context.device().info)) return reason;
  for (std::size_t i = 0; i < scenario.memories.size(); ++i) {
    const std::optional<ImageShape>& image = scenario.memories[i].image;
    if (!image || image_access(context, scenario, {i})) continue;
    return fmt::format("the device lacks the image format {} for {}{} images", image->format_name(),
                       image->read_write ? "read_write " : "", image->kind.name);
  }
  return std::nullopt;
}

TestRunner::TestRunner(const cl::Context* context, const Plan& plan,
                       std::span<const std::size_t> chosen, std::span<BuiltProgram> programs,
                       std::function<void(Phase)> on_phase)
    : context_(context), plan_(plan), programs_(programs), on_phase_(std::move(on_phase)) {
  for (const std::size_t index : chosen) {
    const Test& test = plan.tests[index];
    for (std::size_t round = 0; round < test.checkpoints.size(); ++round)
      watches_.push_back({&test, round});
  }
  std::ranges::stable_sort(watches_, {}, &Watch::checkpoint);
}

SubtestResult TestRunner::run(const Test& test) {
  SubtestResult result{
      .name = test.name, .status = Status::skip, .line = test.location.line(), .ran = true};
  phase_ = Phase::launch;
  try {
    if (auto reason = reason_to_skip(test)) {
      result.reason = std::move(*reason);
      return result;
    }
    if (const BuiltProgram* failed = failed_build_of(test)) {
      result.output = failed->result.log;
      const Diagnostic& error = failed->error.value();
      throw Error(error.place, error.message, error.hint);
    }
    test.checkpoints.empty() ? run_alone(test, result) : run_in_script(test, result);
  } catch (const RouteClosed& closed) {
    result.reason = closed.what();
  } catch (const std::exception& exception) {
    result.errors.push_back(diagnose(exception, test.location.place()));
  }
  if (!result.mismatches.empty()) result.reason = headline(result.mismatches.front());
  if (!result.errors.empty()) result.reason = result.errors.front().message;
  if (has_failed(result)) {
    result.status = Status::fail;
  } else if (result.reason.empty()) {
    result.status = Status::pass;
  }
  return result;
}

std::optional<std::string> TestRunner::reason_to_skip(const Test& test) {
  if (!test.needs_device()) return test.requirements.never_met;
  if (!test.checkpoints.empty()) return std::nullopt;
  const BuiltProgram& program = programs_[test.first_program()];
  if (program.reason_to_skip) return program.reason_to_skip;
  if (auto reason = unmet_by_test(test, context_->device().info, program.language)) return reason;
  return beyond_device(*context_, test.scenario());
}

const BuiltProgram* TestRunner::failed_build_of(const Test& test) const {
  if (!plan_.builds_by_combination()) return nullptr;
  const BuiltProgram& program = programs_[test.first_program()];
  return program.error ? &program : nullptr;
}

void TestRunner::run_alone(const Test& test, SubtestResult& result) {
  State state;
  Steps steps(*this, state, result);
  steps.compute_references(test);
  steps.create_memories(test.scenario());
  for (const Step& step : test.steps) steps.perform(step);
  steps.check_guards();
}

void TestRunner::run_in_script(const Test& test, SubtestResult& result) {
  if (!script_) start_script(result);
  if (const auto& reason = script_->reason_to_skip) {
    result.reason = *reason;
    return;
  }
  SubtestResult& found = findings_[&test];
  const auto last = std::pair(test.checkpoints.back(), &test);
  while (!has_failed(found) && !watches_.empty() &&
         std::pair(watches_.front().checkpoint(), watches_.front().test) <= last) {
    advance_script(watches_.front().checkpoint(), result);
    look(watches_.front());
    watches_.pop_front();
  }
  result.errors = found.errors;
  result.mismatches = found.mismatches;
  result.times.read_back += found.times.read_back;
}

void TestRunner::start_script(SubtestResult& result) {
  ScriptProgress& progress = script_.emplace(ScriptProgress{});
  try {
    progress.reason_to_skip = beyond_device(*context_, plan_.script.scenario());
    if (!progress.reason_to_skip)
      Steps(*this, progress.state, result).create_memories(plan_.script.scenario());
  } catch (const std::exception& exception) {
    progress.failure = diagnose(exception);
  }
}

void TestRunner::advance_script(std::size_t checkpoint, SubtestResult& result) {
  const Script& script = plan_.script;
  ScriptProgress& progress = script_.value();
  Steps steps(*this, progress.state, result);
  try {
    for (; !progress.failure && progress.position < checkpoint; ++progress.position)
      steps.perform(script.steps[script.order[progress.position]]);
  } catch (const RouteClosed&) {
    throw;
  } catch (const std::exception& exception) {
    progress.failure = diagnose(exception);
  }
}

void TestRunner::look(Watch watch) {
  const Test& test = *watch.test;
  ScriptProgress& progress = script_.value();
  SubtestResult& found = findings_[&test];
  if (has_failed(found)) return;
  try {
    if (const auto& failure = progress.failure)
      throw Error(failure->place, failure->message, failure->hint);
    Steps steps(*this, progress.state, found);
    for (const Step& step : test.steps) steps.perform(step);
    steps.check_guards();
  } catch (const std::exception& exception) {
    found.errors.push_back(diagnose(exception, test.location.place()));
  }
  if (test.checkpoints.size() == 1) return;
  const std::string when = fmt::format(" in repeat {}", watch.round + 1);
  for (Mismatch& mismatch : found.mismatches) mismatch.argument += when;
  for (Diagnostic& error : found.errors) error.message += when;
}

}  // namespace shoat
