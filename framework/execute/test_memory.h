#pragma once

#include <map>
#include <optional>

#include "execute/staging.h"
#include "opencl/memory.h"
#include "plan/plan.h"
#include "results/result.h"
#include "verify/compare.h"
#include "verify/guard.h"

namespace shoat {

// What the checks of one memory expect, in their order.
using Expectations = std::vector<const Expectation*>;

// Values that fail the reference which is the first to check a memory, by the memory's index.
using Poisons = std::map<std::size_t, std::span<const std::byte>>;

// The access with which the device can hold an image, or nothing if it lacks the format.
std::optional<cl_mem_flags> image_access(const cl::Context& context, const Scenario& scenario,
                                         MemoryRef image);

// How a TestMemory would start.
struct FirstState {
  std::vector<std::byte> contents;
  std::size_t guard_size = 0;
  bool hides_guard = false;
};

FirstState first_state_of(const Scenario& scenario, MemoryRef which, const Poisons& poisons,
                          const cl::DeviceInfo& device);

// One buffer or image of a running test: its first contents, its guard, and reading it back.
class TestMemory {
 public:
  // With `hides_guard`, a kernel gets a sub-buffer that ends before the guard.
  TestMemory(const cl::Context& context, const Scenario& scenario, MemoryRef which,
             const Expectations& expectations, const Poisons& poisons, bool hides_guard);

  const Memory& plan() const { return plan_; }

  // The object to pass to a kernel, which may then write anywhere.
  const cl::Memory& expose(std::optional<Region> part);

  // Nothing when it holds what `check` lists.
  std::optional<Mismatch> compare_with(const Check& check, const FloatFreedoms& freedoms);

  // Its bytes; a read that does nothing leaves `filler`.
  Staging read_over(std::byte filler) const;
  // The same, where such a read leaves `filler`, which has its size.
  Staging read_over(std::span<const std::byte> filler) const;
  void write(std::span<const std::byte> contents) const { memory_.write(contents); }
  // What was written behind the buffer. Reads the guard unless a comparison just has.
  std::optional<Overrun> overrun();
  std::size_t guard_size() const { return guard_size_; }

 private:
  cl::Memory create(const cl::Context& context, const Scenario& scenario, MemoryRef which,
                    const Expectations& expectations, const Poisons& poisons) const;
  void inspect_guard(std::span<const std::byte> guard);

  const Memory& plan_;
  std::uint64_t guard_seed_;
  std::size_t guard_size_;
  cl::Memory memory_;
  bool hides_guard_;
  std::map<Region, cl::Memory> parts_;
  bool guard_exposed_ = false;
  std::optional<Overrun> overrun_;
};

std::vector<TestMemory> make_memories(const cl::Context& context, const Scenario& scenario,
                                      const Poisons& poisons);

}  // namespace shoat
