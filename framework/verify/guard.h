#pragma once

// A guard is the area behind a buffer, which no kernel may change.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace shoat {

inline constexpr std::size_t smallest_guard = std::size_t{4} << 10;

// As large as the buffer, so that a doubled stride or count stays inside it, within bounds.
std::size_t guard_size_for(std::size_t buffer_size);

// Buffers get different seeds, so that copying one guard over another is seen.
void fill_guard(std::span<std::byte> guard, std::uint64_t seed);

// The changed bytes, as offsets from the end of the buffer.
struct Overrun {
  std::size_t first = 0;
  std::size_t last = 0;
};

std::optional<Overrun> find_overrun(std::span<const std::byte> guard, std::uint64_t seed);

}  // namespace shoat
