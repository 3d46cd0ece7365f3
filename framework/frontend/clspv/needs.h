#pragma once

#include <string_view>

#include "plan/plan.h"

namespace shoat::clspv {

// Adds an extension, or a feature if `name` is one.
void require(Requirements& needs, const std::string& name);

// What a source uses that clspv always offers and a device may lack. Code under #if, #ifdef or
// #ifndef does not count, since it may be guarded against just that.
Requirements needs_of(std::string_view source);

}  // namespace shoat::clspv
