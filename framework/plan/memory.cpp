#include "plan/memory.h"

#include <fmt/core.h>

namespace shoat {

std::size_t checked_count(const Location& start, const ElementType& type, const Extent& extent) {
  std::uint64_t room = max_buffer_bytes / type.size();
  for (const std::size_t size : extent) {
    if (size == 0) throw Error(start.place(), "expected at least one element");
    room /= size;
  }
  if (room != 0) return extent[0] * extent[1] * extent[2];
  throw Error(start.place(),
              fmt::format("this size is over the limit of {} GiB for a buffer or an image",
                          max_buffer_bytes >> 30));
}

}  // namespace shoat
