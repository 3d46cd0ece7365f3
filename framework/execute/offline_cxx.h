#pragma once

#include "execute/build_routes.h"

namespace shoat {

// What the routes below give the driver: SPIR-V, or else SPIR.
struct Precompiled {
  std::string bytes;
  bool is_spirv = false;
  std::string options;
};

Precompiled precompile(const cl::DeviceInfo& device, const Program& program,
                       const std::string& options, BuildLog& log);

// The route through clang, for C++ that the driver cannot compile.
BuildRoute offline_route(const cl::Context& context, const Program& program,
                         const std::string& options);

// The route through clang and the translator, for source that the driver could compile. What those
// two fail at closes it.
BuildRoute spirv_detour(const cl::Context& context, const Program& program,
                        const std::string& options);

}  // namespace shoat
