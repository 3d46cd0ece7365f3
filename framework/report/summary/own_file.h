#pragma once

#include <string>
#include <string_view>

namespace shoat {

// Whether `path` is a regular file with `mark` near its start.
bool is_ours(const std::string& path, std::string_view mark);
// Throws if anything else is at `path`.
void require_free_or_ours(const std::string& path, std::string_view mark);

}  // namespace shoat
