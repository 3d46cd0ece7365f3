#include "frontend/amber/commands.h"

#include "base/text.h"
#include "frontend/amber/expect.h"
#include "frontend/amber/formats.h"
#include "frontend/amber/pipelines.h"

namespace shoat::amber {

void Commands::take(std::string_view command, const Location& start) {
  if (command == "REPEAT") return take_repeat(start);
  if (const auto simple = take_simple(command, start)) perform(*simple);
}

std::optional<Commands::Command> Commands::take_simple(std::string_view command,
                                                       const Location& start) {
  if (command == "RUN") return take_run(start);
  if (command == "COPY") return take_copy(start);
  plan_.tests.push_back(take_expect(tokens_, start, script_.buffers));
  return Command{true, plan_.tests.size() - 1};
}

std::optional<Commands::Command> Commands::take_run(const Location& start) {
  tokens_.accept("TIMED_EXECUTION");
  const Pipeline& pipeline = take_known(tokens_, script_.pipelines, "pipeline");
  Extent groups{};
  for (std::size_t& count : groups) {
    const Location place = tokens_.location();
    count = tokens_.take_count("three numbers of work-groups");
    if (count > UINT32_MAX) throw Error(place.place(), "a number of work-groups has 32 bits");
  }
  // Vulkan takes that to mean nothing to do, and older OpenCL refuses it.
  if (contains(groups, 0U)) return std::nullopt;
  last_step_ = start;
  return add_step(launch_of(pipeline, groups, start, script_));
}

Commands::Command Commands::take_copy(const Location& start) {
  const Buffer& source = take_filled_buffer(tokens_, script_.buffers);
  tokens_.require("TO");
  const Location place = tokens_.location();
  Buffer& target = take_known(tokens_, script_.buffers, "buffer");
  if (&target == &source) throw Error(place.place(), "a buffer cannot be copied to itself");
  if (target.size() != source.size()) resize(target, source, place);
  last_step_ = start;
  return add_step(Copy{start, source.memory, target.memory});
}

void Commands::resize(Buffer& target, const Buffer& source, const Location& start) {
  if (source.size() % target.element.size() != 0) {
    throw Error(start.place(),
                fmt::format("the {} of '{}' are not whole elements of {}",
                            counted(source.size(), "byte"), source.name, target.type.name));
  }
  if (is_repeating_) tokens_.give_up("a COPY that resizes its target inside a REPEAT");
  Memory memory = plan_.script.memories[target.memory.index];
  target.count = source.size() / target.element.size();
  target.image_kind = target.count == source.count ? source.image_kind : "";
  target.extent = source.extent;
  if (memory.image && target.image_kind.empty())
    tokens_.give_up("a COPY that takes an image's shape away");
  if (memory.image) memory.image = image_of(tokens_, target.type, target.image_kind, target.extent);
  memory.size = source.size();
  memory.contents.reset();
  target.memory = {plan_.script.memories.size()};
  plan_.script.memories.push_back(std::move(memory));
}

void Commands::take_repeat(const Location& start) {
  const Location count_start = tokens_.location();
  const std::uint64_t count = tokens_.take_count("how often to repeat");
  if (count == 0) throw Error(count_start.place(), "REPEAT takes a number above 0");
  tokens_.require_line_end();
  std::vector<Command> body;
  is_repeating_ = count > 1;
  while (tokens_.find_word_before_end(start)) {
    const Location inner = tokens_.location();
    const std::string_view command =
        tokens_.take_one_of({"RUN", "EXPECT", "COPY", "END"}, "RUN, EXPECT, COPY or END");
    if (const auto simple = take_simple(command, inner)) body.push_back(*simple);
    tokens_.require_line_end();
  }
  is_repeating_ = false;
  if (body.empty()) return;
  if (count > (max_commands - std::min(performed_, max_commands)) / body.size())
    throw Error(
        count_start.place(),
        fmt::format("this is over the limit of {} commands, with their repeats", max_commands));
  for (std::uint64_t i = 0; i < count; ++i) {
    for (const Command command : body) perform(command);
  }
}

Commands::Command Commands::add_step(Step step) {
  plan_.script.steps.push_back(std::move(step));
  return {false, plan_.script.steps.size() - 1};
}

void Commands::perform(Command command) {
  ++performed_;
  if (command.is_test) {
    plan_.tests[command.index].checkpoints.push_back(plan_.script.order.size());
  } else {
    plan_.script.order.push_back(command.index);
  }
}

void Commands::finish(double fence_seconds) {
  const std::size_t end = plan_.script.order.size();
  const auto sees_the_end = [=](const Test& test) { return test.checkpoints.back() == end; };
  if (end != 0 && std::ranges::none_of(plan_.tests, sees_the_end)) {
    plan_.tests.push_back({.location = last_step_,
                           .last_line = last_step_.line(),
                           .name = "runs to the end",
                           .checkpoints = {end}});
  }
  // A driver may compile a kernel as it first launches it, which Vulkan's fence never waits for.
  constexpr double for_compiling = 5;
  for (Test& test : plan_.tests) {
    if (fence_seconds > 0)
      test.timeout = for_compiling + fence_seconds * static_cast<double>(test.checkpoints.back());
  }
}

}  // namespace shoat::amber
