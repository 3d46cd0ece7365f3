#pragma once

#include <string>
#include <string_view>

namespace shoat {

// `text` compressed with gzip, as lines of base64.
std::string gzipped_base64(std::string_view text);

}  // namespace shoat
