#pragma once

// Each variation of a file is a test of its own.

#include <vector>

#include "results/record.h"

namespace shoat {

// The test of the same file along `path`.
TestEntry along(TestEntry test, DriverPath path);

// Unless there are no `variations`, each file gets those and its plain test. The tests stay in the
// order of their names. Throws if another file has the name of a variation.
void add_variations(std::vector<TestEntry>& tests, const std::vector<Variation>& variations);

}  // namespace shoat
