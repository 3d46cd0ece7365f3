#pragma once

#include <string_view>

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

// Reads the sections of a header, once for each combination of the matrix in its [config]. `text`
// is a view into `file`. `sweep_scale` multiplies each sweep_size.
std::vector<Header> parse_header(const SourcePtr& file, std::string_view text, double sweep_scale);

}  // namespace shoat::piglit
