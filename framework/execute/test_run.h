#pragma once

#include <functional>
#include <span>

#include "execute/build.h"
#include "execute/test_memory.h"
#include "results/events.h"

namespace shoat {

// Runs the tests of one Plan. It keeps the memory of the Plan's script from one to the next; all
// else that a test makes is released before its verdict.
class TestRunner {
 public:
  // `programs` are those of `plan`. With no `context`, only a test that needs no device can run.
  TestRunner(const cl::Context* context, const Plan& plan, std::span<BuiltProgram> programs,
             std::function<void(Phase)> on_phase)
      : context_(context), plan_(plan), programs_(programs), on_phase_(std::move(on_phase)) {}

  SubtestResult run(const Test& test);

 private:
  class Steps;

  struct State {
    std::vector<TestMemory> memories;
    std::string_view options;  // Of the program that was launched last.
  };

  struct ScriptProgress {
    State state;
    std::size_t position = 0;           // In Script::order.
    std::optional<Diagnostic> failure;  // Of the step there, or of making its memory.
  };

  std::optional<std::string> reason_to_skip(const Test& test);
  void run_alone(const Test& test, SubtestResult& result);
  void run_in_script(const Test& test, SubtestResult& result);
  void advance_script(std::size_t checkpoint, SubtestResult& result);

  const cl::Context* context_;
  const Plan& plan_;
  std::span<BuiltProgram> programs_;
  std::function<void(Phase)> on_phase_;
  Phase phase_ = Phase::launch;
  std::optional<ScriptProgress> script_;
};

}  // namespace shoat
