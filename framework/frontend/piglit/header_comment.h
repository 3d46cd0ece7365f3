#pragma once

#include <optional>
#include <string_view>

#include "base/source.h"

namespace shoat::piglit {

// The text between `/*!` and `!*/` in a .cl file, or nothing if the file has no header.
//
// A file without a header is a build test, which nearly always passes. So this throws for
// whatever looks like a header that went wrong, instead of overlooking it.
std::optional<std::string_view> find_header_comment(const SourceFile& file);

}  // namespace shoat::piglit
