#include "execute/test_run.h"

#include <fmt/core.h>

#include <utility>

#include "base/stopwatch.h"
#include "execute/build_options.h"
#include "execute/build_routes.h"
#include "execute/cross_check.h"
#include "execute/explain.h"
#include "execute/launch.h"
#include "execute/reference_check.h"
#include "execute/requirements.h"
#include "execute/tool_script.h"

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

// Performs steps, adding to `result` what is wrong, or a reason to skip. Throws when it cannot go
// on.
class TestRunner::Steps {
 public:
  Steps(TestRunner& runner, State& state, SubtestResult& result)
      : runner_(runner), state_(state), memories_(state.memories), result_(result) {}

  // Before the memories, which start with values that fail them.
  void compute_references(const Test& test) {
    for (const Step& step : test.steps) {
      const auto* check = std::get_if<ReferenceCheck>(&step);
      if (check == nullptr) continue;
      const ScopedTimer timer = enter(Phase::reference);
      const Arithmetic arithmetic =
          arithmetic_with(runner_.programs_[test.first_program()].all_options);
      const auto& reference =
          state_.references.try_emplace(check, *check, arithmetic, runner_.memos_).first->second;
      if (starts_poisoned(test, *check))
        state_.poisons.emplace(check->memory.index, reference.poison());
    }
  }

  void create_memories(const Scenario& scenario) {
    if (scenario.memories.empty()) return;
    const ScopedTimer timer = enter(Phase::launch);
    memories_ = make_memories(*runner_.context_, scenario, state_.poisons);
  }

  void perform(const Step& step) {
    if (const auto* check = std::get_if<ReferenceCheck>(&step)) return perform_one(*check);
    const bool reads =
        std::holds_alternative<Check>(step) || std::holds_alternative<CrossCheck>(step);
    const ScopedTimer timer = enter(reads ? Phase::read_back : Phase::launch);
    std::visit([this](const auto& kind) { perform_one(kind); }, step);
  }

  void check_guards() {
    const ScopedTimer timer = enter(Phase::read_back);
    for (TestMemory& memory : memories_) {
      const auto overrun = memory.overrun();
      if (overrun) result_.errors.push_back(explain(*overrun, memory.plan(), memory.guard_size()));
    }
  }

 private:
  ScopedTimer enter(Phase phase) {
    if (std::exchange(runner_.phase_, phase) != phase) runner_.on_phase_(phase);
    if (phase == Phase::reference) return ScopedTimer(result_.times.reference);
    return ScopedTimer(phase == Phase::launch ? result_.times.launch : result_.times.read_back);
  }

  Arithmetic arithmetic_with(std::string_view options) const {
    return arithmetic_of(options, runner_.context_->device().info);
  }

  void skip_if(std::optional<std::string> reason) {
    if (reason) result_.reason = std::move(*reason);
  }

  void perform_one(const Launch& launch) {
    BuiltProgram& built = runner_.programs_[launch.program];
    state_.options = built.all_options;
    launch_kernel(launch, built, memories_, result_, runner_.witness_);
  }

  void perform_one(const Inspection& inspection) {
    skip_if(inspect_kernel(inspection, runner_.programs_[inspection.program], result_));
  }

  static void perform_one(BuildOnly /*unused*/) {}

  void perform_one(KernelCreation creation) {
    cl::create_each_kernel(runner_.programs_[creation.program].program.value());
  }

  void perform_one(const ToolScript& script) { skip_if(run_tool_script(script, result_)); }

  void perform_one(const Copy& copy) {
    at_location(copy.location, [&] {
      memories_[copy.to.index].write(memories_[copy.from.index].read_over(std::byte{0xa5}));
    });
  }

  void perform_one(const CrossCheck& check) {
    at_location(check.location, [&] { cross_check(check, memories_, result_); });
  }

  void perform_one(const Check& check) {
    TestMemory& memory = memories_[check.memory.index];
    const FloatFreedoms freedoms = arithmetic_with(state_.options).freedoms;
    if (Witness* witness = runner_.witness_)
      return witness->see(check, memory.read_over(witness->filling()), freedoms);
    conclude(check,
             at_location(check.location, [&] { return memory.compare_with(check, freedoms); }));
  }

  void perform_one(const ReferenceCheck& check) {
    reference::Reference& reference = state_.references.at(&check);
    const TestMemory& memory = memories_[check.memory.index];
    ReferenceFindings findings = at_location(check.location, [&] {
      const std::vector<std::byte> actual = [&] {
        const ScopedTimer timer = enter(Phase::read_back);
        return memory.read_over(reference.poison());
      }();
      const ScopedTimer timer = enter(Phase::reference);
      const auto poison = state_.poisons.find(check.memory.index);
      const bool poisoned =
          poison != state_.poisons.end() && poison->second.data() == reference.poison().data();
      return measure(reference, memory.plan(), actual, poisoned);
    });
    if (findings.accuracy && !check.must_differ)
      result_.accuracy.push_back(std::move(*findings.accuracy));
    conclude(check, std::move(findings.mismatch));
  }

  template <class AnyCheck>
  void conclude(const AnyCheck& check, std::optional<Mismatch> mismatch) {
    if (mismatch.has_value() == check.must_differ) return;
    if (mismatch) {
      result_.mismatches.push_back(std::move(*mismatch));
    } else {
      result_.errors.push_back(
          {check.location.place(), memories_[check.memory.index].plan().label +
                                       " matches, but expect_test_fail says that it must not"});
    }
  }

  TestRunner& runner_;
  State& state_;
  std::vector<TestMemory>& memories_;
  SubtestResult& result_;
};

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
