#pragma once

#include <string>

#include "results/record.h"

namespace shoat {

// One line on why a test, or its `subtest` if that is not null, has a problem. It leaves out what
// differs between the victims of one bug, such as places and addresses. Where nothing ties a
// failure to others, as with wrong values, it names the test.
std::string cause_of(const TestRecord& record, const SubtestResult* subtest);

}  // namespace shoat
