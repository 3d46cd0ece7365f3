#pragma once

#include <utility>

#include "base/stopwatch.h"
#include "execute/build_options.h"
#include "execute/cross_check.h"
#include "execute/explain.h"
#include "execute/launch.h"
#include "execute/reference_check.h"
#include "execute/test_run.h"
#include "execute/tool_script.h"

namespace shoat {

// Performs steps, adding to `result` what is wrong, or a reason to skip. Throws when it cannot go
// on.
class TestRunner::Steps {
 public:
  Steps(TestRunner& runner, State& state, SubtestResult& result)
      : runner_(runner), state_(state), memories_(state.memories), result_(result) {}

  // Before the memories, which start with values that fail them.
  void compute_references(const Test& test) {
    const auto is_reference = [](const Step& step) {
      return std::holds_alternative<ReferenceCheck>(step);
    };
    if (std::ranges::none_of(test.steps, is_reference)) return;
    const ScopedTimer timer = enter(Phase::reference);
    state_.references.compute(
        test, arithmetic_with(runner_.programs_[test.first_program()].all_options), runner_.memos_);
  }

  void create_memories(const Scenario& scenario) {
    if (scenario.memories.empty()) return;
    const ScopedTimer timer = enter(Phase::launch);
    memories_ = make_memories(*runner_.context_, scenario, state_.references.poisons());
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
      memories_[copy.to.index].write(memories_[copy.from.index].read_over(std::byte{0xa5}).bytes());
    });
  }

  void perform_one(const CrossCheck& check) {
    at_location(check.location, [&] { cross_check(check, memories_, result_); });
  }

  void perform_one(const Check& check) {
    TestMemory& memory = memories_[check.memory.index];
    const FloatFreedoms freedoms = arithmetic_with(state_.options).freedoms;
    if (Witness* witness = runner_.witness_)
      return witness->see(check, memory.read_over(witness->filling()).bytes(), freedoms);
    conclude(check,
             at_location(check.location, [&] { return memory.compare_with(check, freedoms); }));
  }

  void perform_one(const ReferenceCheck& check) {
    reference::Reference& reference = state_.references.of(check);
    const TestMemory& memory = memories_[check.memory.index];
    ReferenceFindings findings = at_location(check.location, [&] {
      const Staging actual = [&] {
        const ScopedTimer timer = enter(Phase::read_back);
        return memory.read_over(reference.poison());
      }();
      const ScopedTimer timer = enter(Phase::reference);
      return measure(reference, memory.plan(), actual.bytes(),
                     state_.references.starts_poisoned(check));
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

}  // namespace shoat
