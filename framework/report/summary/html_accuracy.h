#pragma once

// The data of the page's accuracy view. report/page/README.md describes it.

#include <string>

#include "results/runs/comparison.h"

namespace shoat {

// The errors of all functions, which is enough for the table.
std::string accuracy_json(const RunComparison& comparison);

// The bands and the worst inputs of one function, which only its plots need.
std::string measurements_json(const MeasuredFunction& function);

}  // namespace shoat
