#pragma once

#include <cstddef>
#include <utility>

namespace shoat {

// Counts elements, given their wrong scalars in the order of memory.
class WrongElements {
 public:
  void add(std::size_t element, bool is_unwritten) {
    if (std::exchange(last_, element) != element) ++all_;
    if (is_unwritten && std::exchange(last_unwritten_, element) != element) ++unwritten_;
  }

  std::size_t all() const { return all_; }
  // Those in which a lane still holds poison.
  std::size_t unwritten() const { return unwritten_; }

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  std::size_t all_ = 0;
  std::size_t unwritten_ = 0;
  std::size_t last_ = none;
  std::size_t last_unwritten_ = none;
};

}  // namespace shoat
