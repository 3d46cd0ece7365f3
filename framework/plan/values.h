#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <variant>
#include <vector>

#include "plan/types.h"

namespace shoat {

// Scalars as a test lists them: no padding, and repeated for as long as more are needed.
class ScalarList {
 public:
  explicit ScalarList(Scalar scalar) : scalar_(scalar) {}

  // `has_sign` is whether it was written with + or -, which makes the sign of a zero count.
  // `line` is where, or 0.
  void append(Bits bits, bool has_sign = false, std::uint32_t line = 0);

  std::size_t size() const { return has_sign_.size(); }
  const std::byte* data() const { return bytes_.data(); }
  Bits at(std::size_t index) const {
    return with_storage_type(scalar_,
                             [&]<class Storage>(Storage) { return load<Storage>(data(), index); });
  }
  bool has_sign(std::size_t index) const { return has_sign_[index]; }
  std::uint32_t line_of(std::size_t index) const;

 private:
  struct LineStart {
    std::uint32_t index;
    std::uint32_t line;
  };

  Scalar scalar_;
  std::vector<std::byte> bytes_;
  std::vector<bool> has_sign_;
  std::vector<LineStart> line_starts_;
};

// Integers over their whole range; floats of either sign with a magnitude in [2^-8, 2^8).
struct RandomScalars {
  std::uint64_t seed = 0;
};

// The contents of a buffer, an image or a by-value argument. It is expanded only when a test
// runs, so a Plan is no larger than its file.
struct Values {
  ElementType type;
  std::size_t count = 1;
  std::variant<RandomScalars, ScalarList> source;

  std::size_t size() const { return count * type.size(); }
};

// Writes `values` as they lie in memory. `out` has values.size() bytes.
void expand(const Values& values, std::span<std::byte> out);

// The `index`th number of the stream that `seed` names, the same on every machine.
std::uint64_t random_bits(std::uint64_t seed, std::uint64_t index);

// Fills the rest of `bytes` with copies of its first `period` bytes.
void repeat_prefix(std::span<std::byte> bytes, std::size_t period);

// The number of elements after which `scalars` values, dealt out lane by lane, start again.
inline std::size_t period_in_elements(ElementType type, std::size_t scalars) {
  return scalars / std::gcd(scalars, std::size_t{type.lanes});
}

// Fills `out` with elements whose lanes are scalar_at(0) to scalar_at(scalars - 1), over and over.
// Padding is zero.
template <class ScalarAt>
void fill_elements(ElementType type, std::size_t scalars, std::span<std::byte> out,
                   ScalarAt scalar_at) {
  const std::size_t period = std::min(out.size() / type.size(), period_in_elements(type, scalars));
  with_storage_type(type.scalar, [&]<class Storage>(Storage) {
    std::size_t index = 0;
    for (std::size_t element = 0; element < period; ++element) {
      for (std::size_t slot = 0; slot < type.slots; ++slot) {
        if (index == scalars) index = 0;
        store<Storage>(out.data(), element * type.slots + slot,
                       slot < type.lanes ? scalar_at(index++) : 0);
      }
    }
  });
  repeat_prefix(out, period * type.size());
}

}  // namespace shoat
