#pragma once

#include <deque>
#include <functional>
#include <map>
#include <span>

#include "execute/build.h"
#include "execute/test_references.h"
#include "execute/witness.h"
#include "reference/reference.h"
#include "results/events.h"

namespace shoat {

// Why the device cannot hold or launch `scenario`, or nothing if it can.
std::optional<std::string> beyond_device(const cl::Context& context, const Scenario& scenario);

// Runs the tests of one Plan. It keeps the memory of the Plan's script from one to the next; all
// else that a test makes is released before its verdict.
class TestRunner {
 public:
  // `programs` are those of `plan`. With no `context`, only a test that needs no device can run.
  // `chosen` has the indexes of the tests that will be run, in their order.
  TestRunner(const cl::Context* context, const Plan& plan, std::span<const std::size_t> chosen,
             std::span<BuiltProgram> programs, std::function<void(Phase)> on_phase);

  void show_to(Witness* witness) { witness_ = witness; }
  SubtestResult run(const Test& test);

 private:
  class Steps;

  struct State {
    std::vector<TestMemory> memories;
    std::string_view options;  // Of the program that was launched last.
    TestReferences references;
  };

  // A test at one of its checkpoints.
  struct Watch {
    const Test* test = nullptr;
    std::size_t round = 0;

    std::size_t checkpoint() const { return test->checkpoints[round]; }
  };

  struct ScriptProgress {
    State state;
    std::optional<std::string> reason_to_skip;
    std::size_t position = 0;           // In Script::order.
    std::optional<Diagnostic> failure;  // Of the step there, or of making its memory.
  };

  std::optional<std::string> reason_to_skip(const Test& test);
  const BuiltProgram* failed_build_of(const Test& test) const;
  void run_alone(const Test& test, SubtestResult& result);
  void run_in_script(const Test& test, SubtestResult& result);
  void start_script(SubtestResult& result);
  void advance_script(std::size_t checkpoint, SubtestResult& result);
  void look(Watch watch);

  const cl::Context* context_;
  const Plan& plan_;
  std::span<BuiltProgram> programs_;
  std::function<void(Phase)> on_phase_;
  Witness* witness_ = nullptr;
  Phase phase_ = Phase::launch;
  reference::Memos memos_;
  std::optional<ScriptProgress> script_;
  std::deque<Watch> watches_;  // Those still to come. The tests of a loop take turns in it.
  std::map<const Test*, SubtestResult> findings_;  // Of the tests that have begun to watch.
};

}  // namespace shoat
