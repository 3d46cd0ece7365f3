#pragma once

#include <string_view>

#include "plan/plan.h"

namespace shoat::clspv {

// Adds those of these extensions and features that it lacks.
void require(Requirements& needs, const std::vector<std::string>& names);

// What a source uses that clspv always offers and a device may lack. Code under #if, #ifdef or
// #ifndef does not count, since it may be guarded against just that.
Requirements needs_of(std::string_view source);

}  // namespace shoat::clspv
