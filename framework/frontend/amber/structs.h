#pragma once

#include "frontend/amber/data_type.h"

namespace shoat::amber {

// Takes what follows the word STRUCT, which is at `start`.
void take_struct(Tokens& tokens, const Location& start, Structs& structs);

}  // namespace shoat::amber
