#include "base/allowance.h"

#include <fmt/core.h>

namespace shoat {

void count_expansion(const Location& location, std::uint64_t bytes) {
  constexpr std::uint64_t most = std::uint64_t{256} << 20;
  if ((location.file->spent().on_expansion += bytes) <= most) return;
  throw Error(location.place(),
              fmt::format("this file expands to more than the limit of {} MiB", most >> 20),
              "divide its tests among several files");
}

void count_named_bytes(const Location& location, std::uint64_t bytes) {
  constexpr std::uint64_t most = std::uint64_t{4} << 30;
  if ((location.file->spent().on_named_files += bytes) <= most) return;
  throw Error(
      location.place(),
      fmt::format("the files that this file names are over the limit of {} GiB in all", most >> 30),
      "a file counts each time that it is named");
}

}  // namespace shoat
