#pragma once

#include "frontend/amber/tokens.h"
#include "plan/plan.h"

namespace shoat::amber {

// Takes the name after DEVICE_FEATURE, and adds what it means in OpenCL to `plan`.
void take_feature(Tokens& tokens, Plan& plan);

}  // namespace shoat::amber
