#include "plan/values.h"

namespace shoat {
namespace {

Bits random_float(Scalar scalar, std::uint64_t random) {
  const FloatFormat format = format_of(scalar);
  const Bits fraction = random & ((Bits{1} << format.fraction_bits) - 1);
  const Bits exponent = static_cast<Bits>(format.exponent_bias) - 8 + (random >> 60);
  const Bits sign = (random >> 59 & 1) != 0 ? sign_bit(scalar) : 0;
  return sign | exponent << format.fraction_bits | fraction;
}

}  // namespace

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

std::uint32_t ScalarList::line_of(std::size_t index) const {
  return std::prev(std::ranges::upper_bound(line_starts_, index, {}, &LineStart::index))->line;
}

void expand(const Values& values, std::span<std::byte> out) {
  if (const auto* list = std::get_if<ScalarList>(&values.source)) {
    fill_elements(values.type, list->size(), out, [list](std::size_t i) { return list->at(i); });
    return;
  }
  const Scalar scalar = values.type.scalar;
  const std::uint64_t seed = std::get<RandomScalars>(values.source).seed;
  fill_elements(values.type, values.count * values.type.lanes, out, [=](std::size_t i) {
    return is_float(scalar) ? random_float(scalar, random_bits(seed, i)) : random_bits(seed, i);
  });
}

// SplitMix64, which can jump to any index.
std::uint64_t random_bits(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed * 0xd1342543de82ef95 + (index + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

void repeat_prefix(std::span<std::byte> bytes, std::size_t period) {
  // Doubling stops while the block that is copied still fits the processor's cache.
  constexpr std::size_t cached_bytes = std::size_t{64} << 10;
  for (std::size_t filled = period; filled < bytes.size();) {
    const std::size_t count = std::min(period, bytes.size() - filled);
    std::memcpy(bytes.data() + filled, bytes.data(), count);
    filled += count;
    if (period < cached_bytes) period = filled;
  }
}

}  // namespace shoat
