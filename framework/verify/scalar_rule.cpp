#include "verify/scalar_rule.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoat {
namespace {

// Wide enough that neither a difference of doubles nor a multiple of their step overflows.
long double step_at(Scalar floating, Bits bits) {
  const Bits power_of_two =
      std::max(bits & infinity_bits(floating), smallest_normal_bits(floating));
  // The bits of the smallest normal number are also the count of steps up to the next power.
  return to_double(floating, power_of_two) /
         static_cast<long double>(smallest_normal_bits(floating));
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

bool ScalarRule::is_within_share(Bits gap, Bits expected) const {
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

Bits ScalarRule::poison_for_integer(Bits expected) const {
  const Bits lowest = order_bias_;
  const Bits highest = all_bits(scalar_) ^ order_bias_;
  for (const Bits candidate : {marker_, ~marker_ & all_bits(scalar_), lowest, highest}) {
    if (!accepts_integer(expected, candidate)) return candidate;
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
