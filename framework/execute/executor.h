#pragma once

#include <optional>
#include <vector>

#include "execute/build.h"
#include "execute/witness.h"
#include "opencl/context.h"
#include "plan/plan.h"
#include "results/events.h"

namespace shoat {

DeviceIdentity identity_of(const cl::DeviceInfo& info);

// The first event of a run of `plan`.
Planned announcement_of(const Plan& plan, const cl::DeviceInfo& device);

// Runs Plans on one device. It keeps its context from one to the next, because making one can
// cost more than a test.
class Executor {
 public:
  // `version_limit` caps the version of OpenCL C.
  Executor(cl::Device device, std::optional<Version> version_limit);
  Executor(const Executor&) = delete;

  // Makes the context now instead of when a Plan first needs it. Throws if it cannot.
  void start();

  // From now on, unless it is null.
  void show_to(Witness* witness) { witness_ = witness; }

  // Emits the whole stream of events for `plan`. Whatever goes wrong becomes a verdict.
  // `omitted` holds the indices of tests to leave out, and is read after Planned is emitted.
  void run(const Plan& plan, double parse_seconds, const EventSink& emit,
           const std::vector<std::uint64_t>& omitted = {});

 private:
  class FileRun;

  cl::Device device_;
  std::optional<Version> version_limit_;
  Witness* witness_ = nullptr;
  std::optional<cl::Context> context_;
  std::optional<ProgramBuilder> builder_;
};

}  // namespace shoat
