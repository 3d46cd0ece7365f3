// The actions that happen to the process, whichever call sets them off.
#pragma once

#include <string>
#include <string_view>

#include "rule.h"

namespace shoat::fault {

// Does nothing for an action that changes the outcome of a call instead. `subject` is for the log.
void act_on_process(const Action& action, std::string_view call, const std::string& subject);

}  // namespace shoat::fault
