#pragma once

#include "execute/build_routes.h"

namespace shoat {

// The route through clang, for C++ that the driver cannot compile.
BuildRoute offline_route(const cl::Context& context, const Program& program,
                         const std::string& options);

}  // namespace shoat
