#pragma once

#include <map>

#include "execute/build.h"
#include "execute/offline_cxx.h"

namespace shoat::repro {

// What the executor would make of a Plan with at most one test, on one device.
class Subject {
 public:
  struct Part {
    BuiltProgram built;  // As before_build() gives it, until a launch is fitted.
    std::optional<Precompiled> precompiled;
    std::optional<std::string> reload_options;  // If its binary is saved and loaded again.
  };

  // Builds none of the Plan's programs. Throws if the test is skipped.
  Subject(const Plan& plan, const cl::Context& context, std::optional<Version> limit);

  const Plan& plan() const { return plan_; }
  const cl::Context& context() const { return context_; }
  const cl::DeviceInfo& device() const { return context_.device().info; }
  // The programs on which the verdict depends, by their index in the Plan.
  const std::map<std::size_t, Part>& parts() const { return parts_; }

  bool has_script() const { return !plan_.tests.empty() && !plan_.tests[0].checkpoints.empty(); }
  Scenario scenario() const;
  Arithmetic arithmetic(std::size_t program) const;

  // Whether fitted() has to build.
  bool needs_kernels() const;
  Launch fitted(const Launch& launch);

 private:
  // Returns why it is skipped, if it is.
  std::optional<std::string> add_part(std::size_t index, std::optional<Version> limit);

  const Plan& plan_;
  const cl::Context& context_;
  ProgramBuilder builder_{context_};
  std::map<std::size_t, Part> parts_;
};

[[noreturn]] void refuse_skipped(const std::string& reason);

}  // namespace shoat::repro
