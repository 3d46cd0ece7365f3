#pragma once

#include "frontend/amber/script.h"

namespace shoat::amber {

// Each takes what follows its command, which is at `start`.
void take_pipeline(Tokens& tokens, const Location& start, ScriptText& script);
void take_derived_pipeline(Tokens& tokens, const Location& start, ScriptText& script);

// A run of `groups` work-groups, on the memory that its buffers have now.
Launch launch_of(const Pipeline& pipeline, const Extent& groups, const Location& location,
                 const ScriptText& script);

}  // namespace shoat::amber
