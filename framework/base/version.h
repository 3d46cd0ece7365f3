#pragma once

#include <string_view>

namespace shoat {

std::string_view shoat_version();

}  // namespace shoat
