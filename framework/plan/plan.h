#pragma once

// A Plan is what every front end produces and the one executor runs: plain data that needs no
// device, each item with its place in the user's file.

#include <span>
#include <string>
#include <vector>

#include "plan/steps.h"

namespace shoat {

// A view of memory, and of the steps that use it.
struct Scenario {
  std::span<const Memory> memories;
  std::span<const Step> steps;
  bool has_all_checks = true;
};

// Steps that several tests watch, each from its own checkpoints.
struct Script {
  std::vector<Memory> memories;
  std::vector<Step> steps;
  std::vector<std::size_t> order;  // Indexes into `steps`, as they are performed.

  Scenario scenario() const { return {memories, steps, false}; }
};

// One subtest. It does not depend on any other having run.
struct Test {
  Location location;
  std::uint32_t last_line = 0;
  std::string name;           // Distinct within the Plan, even ignoring case.
  Requirements requirements;  // Beyond those of the Plan.
  double timeout = 0;         // Seconds, or 0 to leave it to whoever runs the test.
  std::vector<Memory> memories;
  std::vector<Step> steps;
  // With any, its steps only check, and use the script's memory. They are performed each time that
  // the script has got so far in its order.
  std::vector<std::size_t> checkpoints;

  Scenario scenario() const { return {memories, steps}; }
  bool needs_device() const {
    return steps.empty() || !std::holds_alternative<ToolScript>(steps.front());
  }
  // That of its first step, or 0.
  std::size_t first_program() const;
};

// Gives each test the name that it has in results.
void name_distinctly(std::vector<Test>& tests);

// With no tests, the verdict is that of building the programs.
struct Plan {
  std::string title;
  Requirements requirements;
  std::vector<Program> programs;
  Script script;
  std::vector<Test> tests;
  std::vector<std::string> notes;  // What was dropped or is not checked, for the results.

  // Whether each program is for some of the tests alone, which stand together. It is then built
  // just before them, and its failure is theirs.
  bool builds_by_combination() const {
    return !programs.empty() && !programs.front().combination.empty();
  }
  // Unless it is empty or already there.
  void add_note(std::string note);
};

}  // namespace shoat
