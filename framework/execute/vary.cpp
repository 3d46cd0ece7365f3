#include "execute/vary.h"

#include "base/text.h"
#include "execute/build_options.h"

namespace shoat {
namespace {

// Why a variation means nothing here, or null.
using Obstacle = const char*;

// A reason that the plain run has too comes first.
void skip_for(Obstacle obstacle, Requirements& requirements) {
  if (obstacle != nullptr && !requirements.never_met) requirements.never_met = obstacle;
}

Obstacle disable_optimisation(Program& program) {
  const std::string option = "-cl-opt-disable";
  if (std::holds_alternative<BinaryCode>(program.code)) return "a binary is already compiled";
  if (contains(split_options(program.options), option)) return "the build is already not optimised";
  // In front, where an unfinished option such as -D cannot take it for its value.
  program.options = option + (program.options.empty() ? "" : " ") + program.options;
  return nullptr;
}

Obstacle reload(Program& program) {
  if (std::holds_alternative<BinaryCode>(program.code)) return "the program is already a binary";
  if (program.must_not_build) return "a program that must not build leaves no binary";
  program.detour = Detour::reload;
  return nullptr;
}

Obstacle link_separately(Program& program) {
  if (!std::holds_alternative<SourceCode>(program.code)) return "there is no source to compile";
  if (program.linking) return "the program is already compiled and linked in two steps";
  program.linking.emplace();
  program.detour = Detour::link;
  return nullptr;
}

Obstacle compile_offline(Program& program) {
  if (!std::holds_alternative<SourceCode>(program.code)) return "there is no source to compile";
  program.detour = Detour::spirv;
  return nullptr;
}

// SPIR-V has no signed integers, typedefs or attributes as the source spells them.
bool asks_for_spelling(const Step& step) {
  const auto is_spelling = [](const KernelFact& fact) {
    using enum KernelFact::Topic;
    return fact.topic == argument_type || fact.topic == qualifiers || fact.topic == attributes;
  };
  const auto* inspection = std::get_if<Inspection>(&step);
  return inspection != nullptr && std::ranges::any_of(inspection->facts, is_spelling);
}

void change_programs(Plan& plan, Obstacle (*change)(Program&)) {
  for (Program& program : plan.programs) skip_for(change(program), program.requirements);
}

// Returns whether there is a buffer among them.
bool put_over_host_memory(std::vector<Memory>& memories) {
  for (Memory& memory : memories) memory.over_host_memory = !memory.image;
  return std::ranges::any_of(memories, &Memory::over_host_memory);
}

void use_host_memory(Plan& plan) {
  bool has_buffer = put_over_host_memory(plan.script.memories);
  for (Test& test : plan.tests) {
    if (put_over_host_memory(test.memories)) {
      has_buffer = true;
    } else if (test.checkpoints.empty()) {
      skip_for("the test has no buffer", test.requirements);
    }
  }
  if (!has_buffer) skip_for("the file has no buffer", plan.requirements);
}

}  // namespace

Plan vary(Plan plan, DriverPath path) {
  if (!path) return plan;
  for (Test& test : plan.tests) {
    if (!test.needs_device()) skip_for("RUN lines do not use the driver", test.requirements);
    if (path == Variation::spirv && std::ranges::any_of(test.steps, asks_for_spelling))
      skip_for("SPIR-V does not keep the source's types and attributes", test.requirements);
  }
  switch (*path) {
    case Variation::no_opt: change_programs(plan, disable_optimisation); break;
    case Variation::binary: change_programs(plan, reload); break;
    case Variation::link: change_programs(plan, link_separately); break;
    case Variation::spirv: change_programs(plan, compile_offline); break;
    case Variation::host_ptr: use_host_memory(plan); break;
  }
  return plan;
}

}  // namespace shoat
