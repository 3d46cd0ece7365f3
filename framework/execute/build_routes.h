#pragma once

// The ways in which a program can reach the driver.

#include <functional>
#include <optional>
#include <string>

#include "execute/build_log.h"
#include "opencl/program.h"

namespace shoat {

// It refers to the arguments that it was made from.
struct BuildRoute {
  std::string name;
  std::optional<std::string> closed_because;
  std::function<cl::Program(BuildLog&)> build;  // Throws when a step fails.
};

// A route has turned out to be of no use, through no fault of the driver on it. The verdict is
// skip.
class RouteClosed : public Error {
 public:
  using Error::Error;
};

// The route that gives the driver `program` as it is.
BuildRoute direct_route(const cl::Context& context, const Program& program,
                        const std::string& options);

// Follows `first`, saves the binary, and builds that in `destination` with `options`.
BuildRoute reloading_route(BuildRoute first, const cl::Context& destination, std::string options);

// clBuildProgram, with its log added to `log` however it ends.
cl::Program build_whole(cl::Program program, const std::string& options, BuildLog& log,
                        const SourceCode* source = nullptr);

// Why the device cannot take SPIR-V of this version, or nothing if it can.
std::optional<std::string> lacks_spirv(const cl::DeviceInfo& device, Version version);

}  // namespace shoat
