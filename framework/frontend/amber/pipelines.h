#pragma once

#include "frontend/amber/script.h"

namespace shoat::amber {

// Each takes what follows its command, which is at `start`.
void take_pipeline(Tokens& tokens, const Location& start, ScriptText& script);
void take_derived_pipeline(Tokens& tokens, const Location& start, ScriptText& script);

}  // namespace shoat::amber
