#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <span>
#include <variant>
#include <vector>

#include "plan/layout.h"

namespace shoat {

// Scalars as a test lists them: no padding, and repeated for as long as more are needed.
class ScalarList {
 public:
  explicit ScalarList(Scalar scalar) : scalar_(scalar) {}
  // From scalars that lie side by side. A zero keeps its sign.
  ScalarList(Scalar scalar, std::span<const std::byte> bytes);

  // `has_sign` is whether it was written with + or -, which makes the sign of a zero count.
  // `line` is where, or 0.
  void append(Bits bits, bool has_sign = false, std::uint32_t line = 0);

  // Appends a `*`, which stands for any value.
  void append_any();
  void forget_lines() { line_starts_ = {{0, 0}}; }

  std::size_t size() const { return has_sign_.size(); }
  const std::byte* data() const { return bytes_.data(); }
  Bits at(std::size_t index) const {
    return with_storage_type(scalar_,
                             [&]<class Storage>(Storage) { return load<Storage>(data(), index); });
  }
  bool has_sign(std::size_t index) const { return has_sign_[index]; }
  bool is_any(std::size_t index) const { return index < is_any_.size() && is_any_[index]; }
  bool has_any() const { return !is_any_.empty(); }
  // Whether the first `count`, or all if there are fewer, are `*`.
  bool is_all_any(std::size_t count) const;
  // 0 where it is not known.
  std::uint32_t line_of(std::size_t index) const;

 private:
  struct LineStart {
    std::uint32_t index;
    std::uint32_t line;
  };

  Scalar scalar_;
  std::vector<std::byte> bytes_;
  std::vector<bool> has_sign_;
  std::vector<bool> is_any_;  // As far as the last that is.
  std::vector<LineStart> line_starts_;
};

// With no range: integers of any value, and floats of either sign with a magnitude in [2^-8, 2^8).
struct RandomScalars {
  struct Range {
    Bits low;
    Bits high;
  };

  std::uint64_t seed = 0;
  std::optional<Range> range;
};

// start + index * step. For a floating type, both are doubles.
struct Series {
  Bits start = 0;
  Bits step = 0;
};

// Edge cases, crossed with those of a test's other sweeps, and then random values of every size.
struct Sweep {
  std::uint64_t seed = 0;
  std::optional<RandomScalars::Range> range;
  std::size_t crossed = 0;  // How many edge cases each sweep contributes.
  std::size_t run = 1;      // How often each is repeated in a row.
  std::size_t first_random = 0;
  // An element is this many places after the one before, which keeps a scalar in step with the
  // vector beside it.
  std::uint32_t stride = 1;
  std::uint32_t lanes = 1;
};

using ScalarSource = std::variant<RandomScalars, Series, Sweep, ScalarList>;

// The contents of a buffer, an image or a by-value argument. It is expanded only when a test
// runs, so a Plan is no larger than its files.
struct Values {
  ElementType type;
  std::size_t count = 1;
  ScalarSource source;

  std::size_t size() const { return count * type.size(); }
  // Null when the scalars are computed.
  const ScalarList* list() const { return std::get_if<ScalarList>(&source); }
  // Whether the scalar at `index` is a `*`.
  bool is_any(std::size_t index) const { return list() != nullptr && list()->is_any(index); }
  // The number of scalars after which they start again.
  std::size_t period() const { return list() != nullptr ? list()->size() : count * type.lanes; }
  // `index` is below period(), and `scalar` is the type of its lane.
  Bits at(std::size_t index, Scalar scalar) const;
};

// Writes `values` as they lie in memory. `out` has values.size() bytes, or for computed values
// room for some elements, from `first` on.
void expand(const Values& values, std::span<std::byte> out, std::size_t first = 0);

std::vector<std::byte> bytes_of(const Values& values);

// The scalars of whole elements in memory. A zero keeps its sign.
ScalarList scalars_in(std::span<const std::byte> bytes, const ElementType& type);

// The value in `range` that the number `random` picks, with each part of it as likely as another.
Bits random_between(Scalar scalar, RandomScalars::Range range, std::uint64_t random);

// The `index`th number of the stream that `seed` names, the same on every machine.
std::uint64_t random_bits(std::uint64_t seed, std::uint64_t index);

}  // namespace shoat
