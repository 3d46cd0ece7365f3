#pragma once

#include <optional>
#include <string>

#include "execute/parameters.h"
#include "opencl/program.h"
#include "plan/plan.h"
#include "results/result.h"

namespace shoat {

struct BuiltProgram {
  BuildResult result;
  std::optional<cl::Program> program;         // Present if it built.
  std::optional<ParameterFinder> parameters;  // Present if it built from source.
  std::optional<Diagnostic> error;  // Present unless the build went as the Plan says it must.
};

BuiltProgram build_program(const cl::Context& context, const Program& program, Version language);

// A build log with `path` in place of the name that the driver made up for the source.
std::string with_source_path(const std::string& log, const std::string& path);

}  // namespace shoat
