#pragma once

// The ranges of OpenCL's scalars, and rounding to them.

#include "reference/functions/function.h"

namespace shoat::reference {

// Holds any integer of OpenCL, and the sum or difference of two.
__extension__ using Wide = __int128;
__extension__ using UnsignedWide = unsigned __int128;

constexpr int bit_count(Scalar scalar) { return static_cast<int>(8 * size_of(scalar)); }

constexpr Wide lowest_of(Scalar integer) {
  return is_signed_integer(integer) ? -Wide{sign_bit(integer)} : 0;
}

constexpr Wide highest_of(Scalar integer) { return lowest_of(integer) + all_bits(integer); }

constexpr Wide integer_of(Scalar integer, Bits bits) {
  const Bits bias = is_signed_integer(integer) ? sign_bit(integer) : 0;
  return Wide{bits ^ bias} - bias;
}

constexpr Bits quiet_nan_bits(Scalar floating) {
  return infinity_bits(floating) | smallest_normal_bits(floating) >> 1;
}

constexpr bool is_normal(Scalar floating, Bits bits) {
  return is_finite(floating, bits) &&
         magnitude_bits(floating, bits) >= smallest_normal_bits(floating);
}

Real smallest_normal(Scalar floating);
Real largest_finite(Scalar floating);
Real epsilon_of(Scalar floating);

// The distance between the numbers of the type that have the exponent of `value`.
Real spacing_at(Scalar floating, Real value);

enum class Rounding : std::uint8_t { nearest_even, toward_zero, up, down };

// `value` has at most 64 significant bits.
Bits round_to(Scalar floating, Real value, Rounding rounding);

}  // namespace shoat::reference
