#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace shoat::lit {

struct CheckLine {
  Location location;  // Of its text.
  std::string_view text;
  bool must_match = true;  // Not a -NOT.
};

using LinesByPrefix = std::map<std::string_view, std::vector<CheckLine>>;

// Gives each of FileCheck's prefixes in `found` its lines, in one pass over the file.
void find_check_lines(const SourcePtr& file, LinesByPrefix& found);

}  // namespace shoat::lit
