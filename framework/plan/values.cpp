#include "plan/values.h"

#include <cmath>

#include "base/float_environment.h"
#include "plan/sweep.h"

namespace shoat {
namespace {

Bits random_float(Scalar scalar, std::uint64_t random) {
  const FloatFormat format = format_of(scalar);
  const Bits fraction = random & ((Bits{1} << format.fraction_bits) - 1);
  const Bits exponent = static_cast<Bits>(format.exponent_bias) - 8 + (random >> 60);
  const Bits sign = (random >> 59 & 1) != 0 ? sign_bit(scalar) : 0;
  return sign | exponent << format.fraction_bits | fraction;
}

Bits computed(const RandomScalars& source, std::size_t index, Scalar scalar) {
  const std::uint64_t random = random_bits(source.seed, index);
  if (source.range) return random_between(scalar, *source.range, random);
  return is_float(scalar) ? random_float(scalar, random) : random;
}

Bits computed(const Series& series, std::size_t index, Scalar scalar) {
  if (!is_float(scalar)) return series.start + index * series.step;
  return from_double(scalar,
                     std::fma(static_cast<double>(index), to_double(Scalar::f64, series.step),
                              to_double(Scalar::f64, series.start)));
}

Bits computed(const Sweep& sweep, std::size_t index, Scalar scalar) {
  return SweptValues(sweep, scalar).at(index);
}

Bits computed(const SweptValues& swept, std::size_t index, Scalar /*scalar*/) {
  return swept.at(index);
}

Bits computed(const ScalarList& list, std::size_t index, Scalar /*scalar*/) {
  return list.at(index);
}

}  // namespace

ScalarList::ScalarList(Scalar scalar, std::span<const std::byte> bytes)
    : scalar_(scalar),
      bytes_(bytes.begin(), bytes.end()),
      has_sign_(bytes.size() / size_of(scalar), true) {
  forget_lines();
}

void ScalarList::append(Bits bits, bool has_sign, std::uint32_t line) {
  if (line_starts_.empty() || line_starts_.back().line != line) {
    line_starts_.push_back({static_cast<std::uint32_t>(size()), line});
  }
  with_storage_type(scalar_, [&]<class Storage>(Storage) {
    bytes_.resize(bytes_.size() + sizeof(Storage));
    store<Storage>(bytes_.data(), size(), bits);
  });
  has_sign_.push_back(has_sign);
}

void ScalarList::append_any() {
  is_any_.resize(size());
  is_any_.push_back(true);
  append(0, false, line_starts_.empty() ? 0 : line_starts_.back().line);
}

bool ScalarList::is_all_any(std::size_t count) const {
  const auto first_value =
      static_cast<std::size_t>(std::ranges::find(is_any_, false) - is_any_.begin());
  return first_value >= std::min(count, size());
}

std::uint32_t ScalarList::line_of(std::size_t index) const {
  return std::prev(std::ranges::upper_bound(line_starts_, index, {}, &LineStart::index))->line;
}

Bits Values::at(std::size_t index, Scalar scalar) const {
  return std::visit([=](const auto& kind) { return computed(kind, index, scalar); }, source) &
         all_bits(scalar);
}

void expand(const Values& values, std::span<std::byte> out, std::size_t first) {
  const DefaultFloatEnvironment ieee;
  const auto fill_from = [&](const auto& source) {
    fill_elements(values.type, values.period(), out,
                  [&source, start = first * values.type.lanes](std::size_t index, Scalar scalar) {
                    return computed(source, start + index, scalar);
                  });
  };
  if (const auto* sweep = std::get_if<Sweep>(&values.source))
    return fill_from(SweptValues(*sweep, values.type.scalar));
  std::visit(fill_from, values.source);
}

std::vector<std::byte> bytes_of(const Values& values) {
  std::vector<std::byte> bytes(values.size());
  expand(values, bytes);
  return bytes;
}

ScalarList scalars_in(std::span<const std::byte> bytes, const ElementType& type) {
  const std::size_t count = bytes.size() / type.size();
  if (!type.structure && type.slots == type.lanes)
    return {type.scalar, bytes.first(count * type.size())};
  ScalarList list(type.scalar);
  with_layout(type, [&](const auto& layout) {
    for (std::size_t element = 0; element < count; ++element) {
      for (std::size_t lane = 0; lane < type.lanes; ++lane)
        list.append(layout.get(bytes.data(), element, lane), true);
    }
  });
  return list;
}

Bits random_between(Scalar scalar, RandomScalars::Range range, std::uint64_t random) {
  if (!is_float(scalar)) {
    const Bits choices = ((range.high - range.low) & all_bits(scalar)) + 1;
    return range.low + (choices == 0 ? random : random % choices);
  }
  const double low = to_double(scalar, range.low);
  const double high = to_double(scalar, range.high);
  const double share = static_cast<double>(random >> 11) * 0x1p-53;
  // Not low + share * (high - low), whose difference can overflow.
  return from_double(scalar, std::clamp(std::fma(share, high, (1 - share) * low), low, high));
}

// SplitMix64, which can jump to any index.
std::uint64_t random_bits(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed * 0xd1342543de82ef95 + (index + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

}  // namespace shoat
