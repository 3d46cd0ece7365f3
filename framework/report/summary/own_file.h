#pragma once

#include <string>
#include <string_view>

namespace shoat {

// Throws if something is at `path` other than a regular file with `mark` near its start.
void require_free_or_ours(const std::string& path, std::string_view mark);

}  // namespace shoat
