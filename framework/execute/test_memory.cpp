#include "execute/test_memory.h"

#include <algorithm>

#include "execute/explain.h"
#include "execute/picture.h"

namespace shoat {
namespace {

// The guard must not push a buffer over a limit that it meets by itself.
std::size_t fitting_guard_size(const Memory& memory, const cl::DeviceInfo& device) {
  if (memory.image) return 0;
  std::size_t size = guard_size_for(memory.size);
  for (const std::uint64_t limit : {device.max_constant_buffer, device.max_allocation}) {
    if (memory.size <= limit) size = std::min<std::uint64_t>(size, limit - memory.size);
  }
  return std::max(size, smallest_guard);
}

// Some drivers hold each constant buffer to the limit, and some their sum. A guard must break
// neither.
std::vector<bool> guards_to_hide(std::span<const Memory> memories, const cl::DeviceInfo& device) {
  const std::uint64_t limit = device.max_constant_buffer;
  const auto may_be_constant = [=](const Memory& memory) {
    return !memory.image && memory.size <= limit;
  };
  std::uint64_t bare = 0;
  std::uint64_t guards = 0;
  for (const Memory& memory : memories) {
    bare += may_be_constant(memory) ? memory.size : 0;
    guards += may_be_constant(memory) ? fitting_guard_size(memory, device) : 0;
  }
  const bool break_sum = bare <= limit && bare + guards > limit;
  std::vector<bool> hidden;
  for (const Memory& memory : memories) {
    hidden.push_back(device.version >= Version{1, 1} && may_be_constant(memory) &&
                     (break_sum || memory.size + fitting_guard_size(memory, device) > limit));
  }
  return hidden;
}

std::vector<Expectations> expectations_in(const Scenario& scenario) {
  std::vector<Expectations> expectations(scenario.memories.size());
  for (const Step& step : scenario.steps) {
    if (const auto* check = std::get_if<Check>(&step))
      expectations[check->memory.index].push_back(&check->expectation);
  }
  return expectations;
}

void fill_at_first(const Memory& memory, MemoryRef which, const Expectations& expectations,
                   const Poisons& poisons, std::span<std::byte> data) {
  if (memory.contents) {
    expand(*memory.contents, data);
  } else if (const auto poison = poisons.find(which.index); poison != poisons.end()) {
    std::ranges::copy(poison->second, data.begin());
  } else if (!expectations.empty()) {
    fill_with_poison(expectations, data);
  } else {
    // Not zeros, which a launch that should have written it could well have meant.
    std::ranges::fill(data, std::byte{0xa5});
  }
}

}  // namespace

FirstState first_state_of(const Scenario& scenario, MemoryRef which, const Poisons& poisons,
                          const cl::DeviceInfo& device) {
  const Memory& memory = scenario.memories[which.index];
  FirstState state{std::vector<std::byte>(memory.size), fitting_guard_size(memory, device),
                   guards_to_hide(scenario.memories, device)[which.index]};
  fill_at_first(memory, which, expectations_in(scenario)[which.index], poisons, state.contents);
  return state;
}

std::optional<cl_mem_flags> image_access(const cl::Context& context, const Scenario& scenario,
                                         MemoryRef image) {
  const ImageShape& shape = scenario.memories[image.index].image.value();
  const auto supports = [&](cl_mem_flags access) {
    return cl::supports_image_format(context, shape, access);
  };
  if (shape.read_write &&
      (context.device().info.version < Version{2, 0} || !supports(CL_MEM_KERNEL_READ_AND_WRITE)))
    return std::nullopt;
  if (supports(CL_MEM_READ_WRITE)) return CL_MEM_READ_WRITE;
  // One launch only reads an image or only writes it; several may do both.
  const auto is_launch = [](const Step& step) { return std::holds_alternative<Launch>(step); };
  const auto checks_it = [=](const Step& step) {
    const std::optional<CheckedMemory> check = checked_by(step);
    return check && check->memory.index == image.index;
  };
  const cl_mem_flags least =
      std::ranges::any_of(scenario.steps, checks_it) ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY;
  if (scenario.has_all_checks && std::ranges::count_if(scenario.steps, is_launch) == 1 &&
      supports(least))
    return least;
  return std::nullopt;
}

TestMemory::TestMemory(const cl::Context& context, const Scenario& scenario, MemoryRef which,
                       const Expectations& expectations, const Poisons& poisons, bool hides_guard)
    : plan_(scenario.memories[which.index]),
      guard_seed_(which.index),
      guard_size_(fitting_guard_size(plan_, context.device().info)),
      memory_(create(context, scenario, which, expectations, poisons)),
      hides_guard_(hides_guard) {}

cl::Memory TestMemory::create(const cl::Context& context, const Scenario& scenario, MemoryRef which,
                              const Expectations& expectations, const Poisons& poisons) const {
  const Staging staging(plan_.size + guard_size_);
  const std::span<std::byte> data = staging.bytes().first(plan_.size);
  fill_at_first(plan_, which, expectations, poisons, data);
  if (plan_.image) {
    return cl::Memory::image(context, *plan_.image, image_access(context, scenario, which).value(),
                             data);
  }
  fill_guard(staging.bytes().subspan(plan_.size), guard_seed_);
  if (plan_.over_host_memory) return cl::Memory::host_buffer(context, staging.bytes());
  return cl::Memory::buffer(context, staging.bytes());
}

const cl::Memory& TestMemory::expose(std::optional<Region> part) {
  guard_exposed_ = guard_size_ != 0;
  if (!part && !hides_guard_) return memory_;
  const Region region = part.value_or(Region{0, plan_.size});
  if (!parts_.contains(region)) parts_.emplace(region, memory_.part(region));
  return parts_.at(region);
}

std::optional<Mismatch> TestMemory::compare_with(const Check& check,
                                                 const FloatFreedoms& freedoms) {
  const Expectation& expectation = check.expectation;
  const std::size_t start = check.first * expectation.type.size();
  // An image is read whole, and a buffer that is wanted whole brings its guard along.
  const bool reads_all = plan_.image || expectation.size() == plan_.size;
  const Staging staging(reads_all ? plan_.size + guard_size_ : expectation.size());
  const std::span<std::byte> data =
      staging.bytes().subspan(reads_all ? start : 0, expectation.size());
  const std::span<std::byte> guard = staging.bytes().last(reads_all ? guard_size_ : 0);
  // The heap may still hold the right answer, which would hide a read that does nothing.
  fill_with_poison(expectation, data);
  std::ranges::fill(guard, std::byte{0});
  memory_.read(reads_all ? 0 : start, staging.bytes());
  if (reads_all) inspect_guard(guard);
  const Comparison comparison = compare(expectation, freedoms, data, !plan_.contents);
  if (comparison.wrong.all() == 0) return std::nullopt;
  Mismatch mismatch = explain(comparison, check, plan_);
  if (plan_.image)
    mismatch.picture = picture_of(*plan_.image, check, staging.bytes(), comparison.is_wrong);
  return mismatch;
}

Staging TestMemory::read_over(std::byte filler) const {
  Staging staging(plan_.size);
  std::ranges::fill(staging.bytes(), filler);
  memory_.read(0, staging.bytes());
  return staging;
}

Staging TestMemory::read_over(std::span<const std::byte> filler) const {
  Staging staging(filler.size());
  std::ranges::copy(filler, staging.bytes().begin());
  memory_.read(0, staging.bytes());
  return staging;
}

std::optional<Overrun> TestMemory::overrun() {
  if (guard_exposed_) {
    std::vector<std::byte> guard(guard_size_);
    memory_.read(plan_.size, guard);
    inspect_guard(guard);
  }
  return overrun_;
}

void TestMemory::inspect_guard(std::span<const std::byte> guard) {
  overrun_ = find_overrun(guard, guard_seed_);
  guard_exposed_ = false;
}

std::vector<TestMemory> make_memories(const cl::Context& context, const Scenario& scenario,
                                      const Poisons& poisons) {
  const std::vector<Expectations> expectations = expectations_in(scenario);
  const std::vector<bool> hidden = guards_to_hide(scenario.memories, context.device().info);
  std::vector<TestMemory> memories;
  memories.reserve(scenario.memories.size());
  for (std::size_t i = 0; i < scenario.memories.size(); ++i) {
    at_location(scenario.memories[i].location, [&] {
      memories.emplace_back(context, scenario, MemoryRef{i}, expectations[i], poisons, hidden[i]);
    });
  }
  return memories;
}

}  // namespace shoat
