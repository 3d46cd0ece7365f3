#pragma once

// The data of every result, which the page reads as it opens. report/page/README.md describes it.

#include <string>

#include "results/runs/comparison.h"

namespace shoat {

inline constexpr std::size_t tests_a_chunk = 128;

std::string table_json(const RunComparison& comparison);

}  // namespace shoat
