#pragma once

// FileCheck's lines, and what those on clspv's reflection say that a driver can confirm.

#include <optional>
#include <string_view>
#include <vector>

#include "plan/plan.h"

namespace shoat::lit {

struct CheckLine {
  Location location;  // Of its text.
  std::string_view text;
  bool must_match = true;  // Not a -NOT.
};

std::vector<CheckLine> find_check_lines(const SourcePtr& file, std::string_view prefix);

struct Reflection {
  std::string name;  // For its subtest.
  Inspection inspection;
  std::size_t unchecked_fields = 0;
  std::size_t unchecked_sizes = 0;
};

// Nothing for a line that names no kernel, or that only Vulkan could answer.
std::optional<Reflection> read_reflection(const CheckLine& line);

}  // namespace shoat::lit
