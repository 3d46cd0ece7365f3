#pragma once

#include <map>
#include <optional>
#include <string>

#include "execute/build_routes.h"
#include "execute/parameters.h"
#include "opencl/program.h"
#include "plan/plan.h"
#include "results/result.h"

namespace shoat {

struct BuiltProgram {
  BuildResult result;
  std::optional<cl::Program> program;         // Present if it built.
  std::optional<ParameterFinder> parameters;  // Present if it built from one source.
  std::optional<Diagnostic> error;  // Present if the build did not go as the Plan says it must.
  std::optional<std::string>
      reason_to_skip;           // Present if there is no way to give it to the driver.
  bool is_from_source = false;  // As the driver sees it.
  Version language;             // Of OpenCL C, which the requirements of a test are held against.
  std::string_view source;      // Empty if it has none.
  std::map<std::string, std::string> definitions;  // Of the kernels that a script has launched.
  std::string all_options;                         // With those of the link, and those for clang.
};

// With only its options and its language. `version` is that of OpenCL C.
BuiltProgram before_build(const Program& program, Version version);

// Whether a program that must not build may fail with this error.
bool counts_as_refusal(cl_int code, const Program& program);

// Builds programs in one context, and remembers what its compiler can do.
class ProgramBuilder {
 public:
  explicit ProgramBuilder(const cl::Context& context) : context_(context) {}

  bool takes(Language language) { return language == Language::c || driver_compiles(language); }

  // `version` is that of OpenCL C. A program that is to be reloaded ends up in `destination`.
  BuiltProgram build(const Program& program, Version version, const cl::Context& destination);

  // The one that build() follows.
  BuildRoute route_of(const Program& program, const std::string& options,
                      const cl::Context& destination);
  std::string options_for_reload(const Program& program, const std::string& options);

 private:
  void build_into(BuiltProgram& outcome, const Program& program, const cl::Context& destination);
  bool driver_compiles(Language language);

  const cl::Context& context_;
  std::map<Language, bool> compiles_;
};

}  // namespace shoat
