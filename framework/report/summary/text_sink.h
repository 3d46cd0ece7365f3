#pragma once

#include <functional>
#include <string_view>

namespace shoat {

// Takes a report piece by piece, so that a large one is never held whole.
using TextSink = std::function<void(std::string_view)>;

}  // namespace shoat
