#pragma once

#include "plan/plan.h"

namespace shoat::amber {

// Reads AmberScript. One that needs what OpenCL does not have gets a Plan that is skipped.
Plan parse_script(const SourcePtr& file);

}  // namespace shoat::amber
