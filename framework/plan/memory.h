#pragma once

#include <optional>
#include <string>

#include "base/source.h"
#include "plan/image.h"
#include "plan/values.h"

namespace shoat {

// The largest buffer or image.
inline constexpr std::uint64_t max_buffer_bytes = std::uint64_t{4} << 30;

using Extent = std::array<std::size_t, 3>;

// A buffer or an image, which lives as long as its test or its script.
struct Memory {
  Location location;
  std::string label;  // What messages call it: "argument 2".
  std::size_t size = 0;
  std::optional<ImageShape> image;
  std::optional<Values> contents;  // With none, it starts with values that fail its first Check.
  bool over_host_memory = false;   // For a buffer, which is then read by mapping it.
};

// An index into the memories of a Test or of a Script.
struct MemoryRef {
  std::size_t index = 0;
};

// Some bytes of a buffer.
struct Region {
  std::size_t offset = 0;
  std::size_t size = 0;

  auto operator<=>(const Region&) const = default;
};

// The elements in `extent`. Throws, at `start`, for none or for more than a buffer may have.
std::size_t checked_count(const Location& start, const ElementType& type, const Extent& extent);

}  // namespace shoat
