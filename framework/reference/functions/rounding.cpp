#include "reference/functions/rounding.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoat::reference {

static_assert(std::numeric_limits<Real>::digits >= 64);

Real smallest_normal(Scalar floating) {
  return to_double(floating, smallest_normal_bits(floating));
}

Real largest_finite(Scalar floating) { return to_double(floating, infinity_bits(floating) - 1); }

Real epsilon_of(Scalar floating) { return 1 / static_cast<Real>(smallest_normal_bits(floating)); }

Real spacing_at(Scalar floating, Real value) {
  const int exponent = std::ilogb(std::max(std::abs(value), smallest_normal(floating)));
  return std::ldexp(epsilon_of(floating), exponent);
}

Bits round_to(Scalar floating, Real value, Rounding rounding) {
  if (std::isnan(value)) return quiet_nan_bits(floating);
  const bool is_negative = std::signbit(value);
  const Bits sign = is_negative ? sign_bit(floating) : 0;
  if (value == 0) return sign;
  if (std::isinf(value)) return sign | infinity_bits(floating);

  const auto [fraction_bits, bias] = format_of(floating);
  const bool to_nearest = rounding == Rounding::nearest_even;
  const bool away = rounding == (is_negative ? Rounding::down : Rounding::up);
  int exponent = 0;
  const UnsignedWide digits = static_cast<Bits>(std::frexp(std::abs(value), &exponent) * 0x1p64L);
  const int biased = exponent - 1 + bias;
  if (biased > 2 * bias) return sign | (infinity_bits(floating) - (to_nearest || away ? 0 : 1));

  const int dropped = std::min(63 - fraction_bits + std::max(1 - biased, 0), 65);
  const auto kept = static_cast<Bits>(digits >> dropped);
  const UnsignedWide half = UnsignedWide{1} << (dropped - 1);
  const UnsignedWide rest = digits & (2 * half - 1);
  const bool goes_up = to_nearest ? rest + (kept & 1) > half : away && rest != 0;
  // The leading digit of `kept` completes the exponent, and a carry runs on into it.
  const Bits below = static_cast<Bits>(std::max(biased - 1, 0)) << fraction_bits;
  return sign | (below + kept + (goes_up ? 1 : 0));
}

}  // namespace shoat::reference
