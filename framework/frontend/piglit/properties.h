#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "frontend/piglit/words.h"

namespace shoat::piglit {

// A `name value` pair at the end of a line.
struct Property {
  std::string_view name;
  std::function<void()> take_value;
  bool required = true;
};

// Takes the rest of the line as properties, in any order.
void take_properties(Words& words, const std::vector<Property>& properties);

}  // namespace shoat::piglit
