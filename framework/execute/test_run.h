#pragma once

#include <functional>
#include <span>

#include "execute/build.h"
#include "results/events.h"

namespace shoat {

// Runs the steps of one test and gives its verdict. `programs` are those of its Plan, all built.
// Every OpenCL object that it makes is released before it returns.
SubtestResult run_test(const cl::Context& context, std::span<BuiltProgram> programs,
                       const Test& test, const std::function<void(Phase)>& on_phase);

}  // namespace shoat
