#pragma once

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

using Code = decltype(Program::code);

// Reads the file that `mention` names, or its own text.
Code read_code(const ProgramMention& mention, const ProgramKeys& keys);

// Reads the other files that `keys` name, and checks that the keys fit `code`, which is at
// `location`.
Program make_program(ProgramKeys keys, Code code, const Location& location);

}  // namespace shoat::piglit
