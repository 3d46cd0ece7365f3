#pragma once

#include "frontend/amber/tokens.h"
#include "plan/plan.h"

namespace shoat::amber {

struct ToleranceText {
  double amount = 0;
  bool is_percent = false;
};

// Takes what follows TOLERANCE: one for all components, or one for each.
std::vector<ToleranceText> take_tolerances(Tokens& tokens);

// `scale` is the size of a unit of `text`, unless that is a percentage.
Tolerance tolerance_of(ToleranceText text, double scale = 1);

}  // namespace shoat::amber
