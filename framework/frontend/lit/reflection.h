#pragma once

// What FileCheck's lines on clspv's reflection say that a driver can confirm.

#include <optional>

#include "frontend/lit/check_lines.h"
#include "frontend/lit/plain_parameters.h"
#include "plan/plan.h"

namespace shoat::lit {

struct Reflection {
  std::string name;  // For its subtest.
  Inspection inspection;
  std::size_t unchecked_fields = 0;
  std::size_t unchecked_sizes = 0;
};

// Nothing for a line that names no kernel, or that only Vulkan could answer.
std::optional<Reflection> read_reflection(const CheckLine& line, const PlainParameters& plain);

}  // namespace shoat::lit
