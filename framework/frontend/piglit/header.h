#pragma once

#include <string_view>

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

// Reads the sections of a header. `text` is a view into `file`.
Header parse_header(const SourcePtr& file, std::string_view text);

}  // namespace shoat::piglit
