#pragma once

// The bits of a scalar as a number that ascends with its value, and back.

#include "plan/types.h"

namespace shoat {

constexpr Bits rank_of(Scalar scalar, Bits bits) {
  if (is_float(scalar) && (bits & sign_bit(scalar)) != 0) return ~bits & all_bits(scalar);
  return is_float(scalar) || is_signed_integer(scalar) ? bits ^ sign_bit(scalar) : bits;
}

constexpr Bits at_rank(Scalar scalar, Bits rank) {
  if (is_float(scalar) && rank < sign_bit(scalar)) return ~rank & all_bits(scalar);
  return is_float(scalar) || is_signed_integer(scalar) ? rank ^ sign_bit(scalar) : rank;
}

}  // namespace shoat
