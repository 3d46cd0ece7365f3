#pragma once

// Where the scalars of an array of elements are. A loop over memory is written once against these,
// and compiled for each.

#include <algorithm>
#include <numeric>
#include <span>

#include "plan/struct_type.h"

namespace shoat {

template <class Storage>
class VectorLayout {
 public:
  using ListStorage = Storage;

  explicit VectorLayout(const ElementType& type) : scalar_(type.scalar), slots_(type.slots) {}

  Scalar scalar_of(std::size_t /*lane*/) const { return scalar_; }

  Bits get(const std::byte* memory, std::size_t element, std::size_t lane) const {
    return load<Storage>(memory, element * slots_ + lane);
  }

  void put(std::byte* memory, std::size_t element, std::size_t lane, Bits bits) const {
    store<Storage>(memory, element * slots_ + lane, bits);
  }

 private:
  Scalar scalar_;
  std::size_t slots_;
};

class StructLayout {
 public:
  using ListStorage = Bits;

  explicit StructLayout(const StructType& type) : lanes_(type.lanes()), size_(type.size()) {}

  Scalar scalar_of(std::size_t lane) const { return lanes_[lane].scalar; }

  Bits get(const std::byte* memory, std::size_t element, std::size_t lane) const {
    const std::byte* place = memory + element * size_ + lanes_[lane].offset;
    return with_storage_type(scalar_of(lane),
                             [=]<class Storage>(Storage) { return load<Storage>(place, 0); });
  }

  void put(std::byte* memory, std::size_t element, std::size_t lane, Bits bits) const {
    std::byte* place = memory + element * size_ + lanes_[lane].offset;
    with_storage_type(scalar_of(lane),
                      [=]<class Storage>(Storage) { store<Storage>(place, 0, bits); });
  }

 private:
  std::span<const StructType::Lane> lanes_;
  std::size_t size_;
};

template <class Visitor>
decltype(auto) with_layout(const ElementType& type, Visitor&& visitor) {
  if (type.structure) return visitor(StructLayout(*type.structure));
  return with_storage_type(
      type.scalar, [&]<class Storage>(Storage) { return visitor(VectorLayout<Storage>(type)); });
}

// Calls visit(layout, element, lane) for each scalar of `count` elements, in the order of memory.
// Vectors with no padding are walked as one long one, which makes a far tighter loop.
template <class Visit>
void for_each_scalar(const ElementType& type, std::size_t count, Visit visit) {
  const bool is_packed = !type.structure && type.slots == type.lanes;
  const std::size_t elements = is_packed ? 1 : count;
  const std::size_t lanes = is_packed ? count * type.lanes : type.lanes;
  with_layout(type, [=](const auto layout) mutable {
    for (std::size_t element = 0; element < elements; ++element) {
      for (std::size_t lane = 0; lane < lanes; ++lane) visit(layout, element, lane);
    }
  });
}

// Fills the rest of `bytes` with copies of its first `period` bytes.
void repeat_prefix(std::span<std::byte> bytes, std::size_t period);

// The number of elements after which `scalars` values, dealt out lane by lane, start again.
inline std::size_t period_in_elements(const ElementType& type, std::size_t scalars) {
  return scalars / std::gcd(scalars, std::size_t{type.lanes});
}

// Fills `out` with elements whose lanes are scalar_at(0, type) to scalar_at(scalars - 1, type),
// over and over, where `type` is the lane's Scalar. Padding is zero.
template <class ScalarAt>
void fill_elements(const ElementType& type, std::size_t scalars, std::span<std::byte> out,
                   ScalarAt scalar_at) {
  const std::size_t period = std::min(out.size() / type.size(), period_in_elements(type, scalars));
  if (type.structure || type.slots != type.lanes)
    std::ranges::fill(out.first(period * type.size()), std::byte{0});
  // By value, since a store of bytes could change whatever is reached through a reference.
  for_each_scalar(type, period,
                  [=, index = std::size_t{0}](const auto& layout, std::size_t element,
                                              std::size_t lane) mutable {
                    if (index == scalars) index = 0;
                    layout.put(out.data(), element, lane,
                               scalar_at(index++, layout.scalar_of(lane)));
                  });
  repeat_prefix(out, period * type.size());
}

}  // namespace shoat
