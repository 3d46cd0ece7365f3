#include "plan/layout.h"

#include <cstring>

namespace shoat {

void repeat_prefix(std::span<std::byte> bytes, std::size_t period) {
  // Doubling stops while the block that is copied still fits the processor's cache.
  constexpr std::size_t cached_bytes = std::size_t{64} << 10;
  for (std::size_t filled = period; filled < bytes.size();) {
    const std::size_t count = std::min(period, bytes.size() - filled);
    std::memcpy(bytes.data() + filled, bytes.data(), count);
    filled += count;
    if (period < cached_bytes) period = filled;
  }
}

}  // namespace shoat
