#pragma once

#include "plan/steps.h"

namespace shoat::repro {

// `program` is the variable that has the kernel.
std::string inspection_statements(const Inspection& inspection, const std::string& program);

}  // namespace shoat::repro
