// Counts the references that the process holds to OpenCL's objects.
#pragma once

#include <string>

#include "driver.h"

namespace shoat::fault {

// From now on, in the calls of `table`. Aborts at the release of an object that is not held.
void keep_ledger(Table& table);

// The kind of each object that is held, in alphabetical order and with a space after each.
std::string live_objects();

}  // namespace shoat::fault
