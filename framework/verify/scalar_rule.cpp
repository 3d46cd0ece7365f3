#include "verify/scalar_rule.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoat {
namespace {

// The floats' biased exponent, which is 0 for zeros and subnormals.
int exponent_field(Scalar floating, Bits bits) {
  return static_cast<int>((bits & ~sign_bit(floating)) >> format_of(floating).fraction_bits);
}

// Wide enough that neither a difference of doubles nor a multiple of their step overflows.
long double step_at(Scalar floating, Bits bits) {
  const FloatFormat format = format_of(floating);
  const int exponent = std::max(exponent_field(floating, bits), 1) - format.exponent_bias;
  return std::ldexp(1.0L, exponent - format.fraction_bits);
}

long double distance(double a, double b) { return std::abs(static_cast<long double>(a) - b); }

bool means_any_value(Scalar scalar, Tolerance tolerance) {
  const double threshold = scalar == Scalar::f64 ? 0x1p53 : 0x1p24;
  return is_float(scalar) && tolerance.kind == Tolerance::Kind::ulp && tolerance.real >= threshold;
}

}  // namespace

ScalarRule::ScalarRule(Scalar scalar, Tolerance tolerance, FloatFreedom freedom)
    : scalar_(scalar),
      tolerance_(tolerance),
      freedom_(freedom),
      accepts_any_float_(means_any_value(scalar, tolerance)),
      marker_(0xa5a5a5a5a5a5a5a5 & all_bits(scalar)),
      order_bias_(is_signed_integer(scalar) ? sign_bit(scalar) : 0) {
  if (is_float(scalar)) {
    const Bits payload = (Bits{1} << (format_of(scalar).fraction_bits - 1)) - 1;
    nan_marker_ = (all_bits(scalar) & ~payload) | (marker_ & payload);
  }
}

bool ScalarRule::accepts(ExpectedScalar expected, Bits actual) const {
  if (tolerance_.relation == Relation::equal) return matches(expected, actual);
  const std::partial_ordering order =
      number_of(scalar_, actual) <=> number_of(scalar_, expected.bits);
  switch (tolerance_.relation) {
    case Relation::less: return std::is_lt(order);
    case Relation::at_most: return std::is_lteq(order);
    case Relation::greater: return std::is_gt(order);
    case Relation::at_least: return std::is_gteq(order);
    default: return !matches(expected, actual);
  }
}

bool ScalarRule::matches(ExpectedScalar expected, Bits actual) const {
  if (expected.bits == actual) return true;
  if (tolerance_.kind == Tolerance::Kind::bits) return false;
  return is_float(scalar_) ? accepts_float(expected, actual)
                           : accepts_integer(expected.bits, actual);
}

bool ScalarRule::accepts_integer(Bits expected, Bits actual) const {
  const Bits a = expected ^ order_bias_;
  const Bits b = actual ^ order_bias_;
  const Bits gap = std::max(a, b) - std::min(a, b);
  if (tolerance_.kind != Tolerance::Kind::relative || !tolerance_.covers_integers)
    return gap <= tolerance_.integer;
  return static_cast<long double>(gap) <= tolerance_.real * std::abs(number_of(scalar_, expected));
}

bool ScalarRule::accepts_float(ExpectedScalar expected, Bits actual) const {
  if (accepts_any_float_) return true;
  const double wanted = to_double(scalar_, expected.bits);
  const double got = to_double(scalar_, actual);
  if (std::isnan(wanted)) return std::isnan(got);
  if (std::isinf(wanted) || !std::isfinite(got)) return false;

  if (is_subnormal(scalar_, expected.bits) && got == 0 && freedom_.flushes_subnormals) return true;

  switch (tolerance_.kind) {
    case Tolerance::Kind::absolute: return distance(wanted, got) <= tolerance_.real;
    case Tolerance::Kind::relative:
      return distance(wanted, got) <= tolerance_.real * distance(wanted, 0);
    case Tolerance::Kind::ulp:
      return distance(wanted, got) <= tolerance_.real * step_at(scalar_, expected.bits);
    default:
      // The bits differ, so equal values are zeros of opposite sign.
      return wanted == got && (!expected.has_sign || freedom_.drops_zero_sign);
  }
}

Bits ScalarRule::poison_for(ExpectedScalar expected) const {
  if (is_float(scalar_)) {
    const bool nan_is_right = !accepts_any_float_ && std::isnan(to_double(scalar_, expected.bits));
    return nan_is_right ? marker_ : nan_marker_;
  }
  const Bits lowest = order_bias_;
  const Bits highest = all_bits(scalar_) ^ order_bias_;
  for (const Bits candidate : {marker_, ~marker_ & all_bits(scalar_), lowest, highest}) {
    if (!accepts_integer(expected.bits, candidate)) return candidate;
  }
  return marker_;
}

std::optional<double> ulp_error(Scalar scalar, Bits expected, Bits actual) {
  if (!is_float(scalar)) return std::nullopt;
  const double wanted = to_double(scalar, expected);
  const double got = to_double(scalar, actual);
  if (!std::isfinite(wanted) || !std::isfinite(got)) return std::nullopt;
  constexpr long double largest = std::numeric_limits<double>::max();
  return static_cast<double>(std::min(distance(wanted, got) / step_at(scalar, expected), largest));
}

}  // namespace shoat
