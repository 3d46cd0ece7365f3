#pragma once

#include <optional>

#include "opencl/memory.h"
#include "plan/plan.h"
#include "results/result.h"
#include "verify/compare.h"
#include "verify/guard.h"

namespace shoat {

// What the checks of one memory expect, in their order.
using Expectations = std::vector<const Expectation*>;

// Those of each memory of `test`.
std::vector<Expectations> expectations_in(const Test& test);

// The access with which the device can hold an image of `test`, or nothing if it lacks the format.
std::optional<cl_mem_flags> image_access(const cl::Context& context, const Test& test,
                                         MemoryRef image);

// One buffer or image of a running test: its first contents, its guard, and reading it back.
class TestMemory {
 public:
  TestMemory(const cl::Context& context, const Test& test, MemoryRef which,
             const Expectations& expectations);

  const Memory& plan() const { return plan_; }

  // The object to pass to a kernel, which may then write anywhere.
  const cl::Memory& expose();

  // Nothing when it holds what `check` lists.
  std::optional<Mismatch> compare_with(const Check& check, const FloatFreedoms& freedoms);

  // What was written behind the buffer. Reads the guard unless a comparison just has.
  std::optional<Overrun> overrun();
  std::size_t guard_size() const { return guard_size_; }

 private:
  cl::Memory create(const cl::Context& context, const Test& test, MemoryRef which,
                    const Expectations& expectations) const;
  void inspect_guard(std::span<const std::byte> guard);

  const Memory& plan_;
  std::uint64_t guard_seed_;
  std::size_t guard_size_;
  cl::Memory memory_;
  std::optional<cl::Memory> without_guard_;
  bool guard_exposed_ = false;
  std::optional<Overrun> overrun_;
};

}  // namespace shoat
