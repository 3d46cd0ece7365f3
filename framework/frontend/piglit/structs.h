#pragma once

#include "frontend/piglit/value_list.h"

namespace shoat::piglit {

// Takes a C identifier that is not yet a type or a keyword of an argument.
std::string take_new_name(Words& words, const Structs& structs, std::string_view what);

// Takes the value of a `struct` key, and adds it to `structs`.
void take_struct(Words& words, Structs& structs);

}  // namespace shoat::piglit
