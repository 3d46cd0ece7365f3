#include "reference/functions/call.h"

#include <cmath>

namespace shoat::reference {

bool Call::has_signalling_nan() const {
  for (std::size_t i = 0; i < count(); ++i) {
    if (!is_float(type(i))) continue;
    const Bits magnitude = magnitude_bits(type(i), bits(i));
    if (magnitude > infinity_bits(type(i)) && magnitude < quiet_nan_bits(type(i))) return true;
  }
  return false;
}

Exact Call::rounded(Real value, Rounding rounding) const {
  const Exact exact{.value = value, .bits = round_to(result(), value, rounding)};
  return value == 0 || !std::isfinite(value) ? prescribed(exact) : exact;
}

Exact Call::rounded(Real value) const {
  const Exact nearest = rounded(value, Rounding::nearest_even);
  if (default_rounding(result()) == Rounding::nearest_even) return nearest;
  return or_else(nearest.bits, rounded(value, Rounding::toward_zero));
}

Bits Call::converted(Scalar from, Scalar to, Bits bits) const {
  if (is_float(to)) return round_to(to, number_of(from, bits), default_rounding(to));
  return static_cast<Bits>(integer_of(from, bits)) & all_bits(to);
}

}  // namespace shoat::reference
