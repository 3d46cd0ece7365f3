#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

namespace shoat {

// Host memory on its way to or from a device. It is not cleared first: for a large buffer that
// would be a pass of its own.
class Staging {
 public:
  explicit Staging(std::size_t size);

  std::span<std::byte> bytes() const { return {start_.get(), size_}; }

 private:
  struct Free {
    void operator()(std::byte* start) const { std::free(start); }
  };

  std::unique_ptr<std::byte, Free> start_;
  std::size_t size_;
};

}  // namespace shoat
