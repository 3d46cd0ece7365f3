#pragma once

#include "execute/test_memory.h"

namespace shoat {

// Adds what is wrong to `result`.
void cross_check(const CrossCheck& check, std::vector<TestMemory>& memories, SubtestResult& result);

}  // namespace shoat
