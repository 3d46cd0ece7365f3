#pragma once

// The values of the keys that expect something other than data.

#include <vector>

#include "frontend/piglit/words.h"
#include "plan/plan.h"

namespace shoat::piglit {

// Each takes the rest of the line, and adds to what earlier lines gave.
void take_log_texts(Words& words, std::vector<ExpectedText>& texts);
void take_output(Words& words, std::optional<ExpectedOutput>& output);
void take_errors(Words& words, std::optional<ExpectedErrors>& errors);
void take_argument_facts(Words& words, std::vector<KernelFact>& facts);
void take_attributes(Words& words, std::vector<KernelFact>& facts);
void take_work_group_size(Words& words, std::vector<KernelFact>& facts);

}  // namespace shoat::piglit
