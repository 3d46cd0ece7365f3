#include "frontend/amber/commands.h"

#include "base/text.h"
#include "frontend/amber/expect.h"
#include "frontend/amber/runs.h"

namespace shoat::amber {

void Commands::take(std::string_view command, const Location& start) {
  if (command == "REPEAT") return take_repeat(start);
  take_simple(command, start);
  perform_taken(1, start);
}

void Commands::take_simple(std::string_view command, const Location& start) {
  if (command == "RUN") return take_run(start);
  if (command == "COPY") return take_copy(start);
  plan_.tests.push_back(take_expect(tokens_, start, script_.buffers));
  taken_.push_back({true, plan_.tests.size() - 1});
}

void Commands::take_run(const Location& start) {
  tokens_.accept("TIMED_EXECUTION");
  const Pipeline& pipeline = take_known(tokens_, script_.pipelines, "pipeline");
  Extent groups{};
  for (std::size_t& count : groups) {
    const Location place = tokens_.location();
    count = tokens_.take_count("three numbers of work-groups");
    if (count > UINT32_MAX) throw Error(place.place(), "a number of work-groups has 32 bits");
  }
  // Vulkan takes that to mean nothing to do, and older OpenCL refuses it.
  if (contains(groups, 0U)) return;
  last_step_ = start;
  for (Step& step : steps_of_run(pipeline, groups, start, plan_.script.memories))
    add_step(std::move(step));
}

void Commands::take_copy(const Location& start) {
  const Buffer& source = take_filled_buffer(tokens_, script_.buffers);
  tokens_.require("TO");
  const Location place = tokens_.location();
  Buffer& target = take_known(tokens_, script_.buffers, "buffer");
  if (&target == &source) throw Error(place.place(), "a buffer cannot be copied to itself");
  if (target.size() != source.size()) resize(target, source, place);
  target.last_use = start.offset;
  last_step_ = start;
  add_step(Copy{start, source.memory, target.memory});
}

void Commands::resize(Buffer& target, const Buffer& source, const Location& start) {
  if (source.size() % target.element.size() != 0) {
    throw Error(start.place(),
                fmt::format("the {} of '{}' are not whole elements of {}",
                            counted(source.size(), "byte"), source.name, target.type.name));
  }
  // Each round performs the same steps, so none may have seen the old size.
  if (repeat_start_ && target.last_use > *repeat_start_)
    give_up(start,
            fmt::format("a COPY that resizes '{}' after its REPEAT has used it", target.name));
  std::vector<Memory>& memories = plan_.script.memories;
  target.count = source.size() / target.element.size();
  target.image_kind = target.count == source.count ? source.image_kind : "";
  target.extent = source.extent;
  target.forms.clear();
  memories.push_back({memories[target.memory.index].location,
                      fmt::format("buffer '{}'", target.name), source.size()});
  target.memory = {memories.size() - 1};
}

void Commands::take_repeat(const Location& start) {
  const Location count_start = tokens_.location();
  const std::uint64_t count = tokens_.take_count("how often to repeat");
  if (count == 0) throw Error(count_start.place(), "REPEAT takes a number above 0");
  tokens_.require_line_end();
  if (count > 1) repeat_start_ = start.offset;
  while (tokens_.find_word_before_end(start)) {
    const Location inner = tokens_.location();
    if (tokens_.peek() == "REPEAT")
      throw Error(inner.place(), "a REPEAT cannot be inside another", "is an END missing?");
    const std::string_view command =
        tokens_.take_one_of({"RUN", "EXPECT", "COPY", "END"}, "RUN, EXPECT, COPY or END");
    take_simple(command, inner);
    tokens_.require_line_end();
  }
  repeat_start_.reset();
  perform_taken(count, count_start);
}

void Commands::add_step(Step step) {
  plan_.script.steps.push_back(std::move(step));
  taken_.push_back({false, plan_.script.steps.size() - 1});
}

void Commands::perform_taken(std::uint64_t times, const Location& location) {
  if (taken_.empty()) return;
  if (times > (max_commands - performed_) / taken_.size()) {
    throw Error(
        location.place(),
        fmt::format("this is over the limit of {} commands, with their repeats", max_commands));
  }
  std::vector<std::size_t>& order = plan_.script.order;
  for (std::uint64_t round = 0; round < times; ++round) {
    for (const auto [is_test, index] : taken_)
      is_test ? plan_.tests[index].checkpoints.push_back(order.size()) : order.push_back(index);
  }
  performed_ += times * taken_.size();
  taken_.clear();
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
  constexpr double longest = 1e8;  // More would overflow a clock.
  for (Test& test : plan_.tests) {
    const double waits = fence_seconds * static_cast<double>(test.checkpoints.back());
    if (fence_seconds > 0) test.timeout = std::min(for_compiling + waits, longest);
  }
}

}  // namespace shoat::amber
