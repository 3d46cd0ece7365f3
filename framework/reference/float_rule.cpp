#include "reference/float_rule.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "reference/functions/rounding.h"

namespace shoat::reference {
namespace {

constexpr double sizeless = std::numeric_limits<double>::infinity();

constexpr FloatFormat double_format = format_of(Scalar::f64);

// Within the normal doubles. This is done for every result, and ldexp takes many times as long.
Real power_of_two(int exponent) {
  return std::bit_cast<double>(static_cast<Bits>(exponent + double_format.exponent_bias)
                               << double_format.fraction_bits);
}

double narrowed(Real error) {
  return error < std::numeric_limits<double>::max() ? static_cast<double>(error) : sizeless;
}

Limit limit_of(const Tolerance& tolerance) {
  switch (tolerance.kind) {
    case Tolerance::Kind::exact: return {};
    case Tolerance::Kind::ulp: return {Limit::Kind::ulp, tolerance.real};
    default: return {Limit::Kind::allowance};
  }
}

}  // namespace

Real ulp_at(Scalar floating, Real value) {
  const FloatFormat format = format_of(floating);
  const Real size = std::abs(value);
  const auto nearest = std::bit_cast<Bits>(static_cast<double>(size));
  int exponent =
      static_cast<int>(nearest >> double_format.fraction_bits) - double_format.exponent_bias;
  exponent = std::clamp(exponent, 1 - format.exponent_bias, format.exponent_bias);
  if (size <= power_of_two(exponent) && exponent > 1 - format.exponent_bias) --exponent;
  return power_of_two(exponent) * power_of_two(-format.fraction_bits);
}

FloatRule::FloatRule(Scalar scalar, Limit limit, const std::optional<Tolerance>& tolerance,
                     FloatFreedom freedom)
    : scalar_(scalar),
      limit_(tolerance ? limit_of(*tolerance) : limit),
      tolerance_(tolerance),
      freedom_(freedom),
      least_normal_(smallest_normal(scalar)),
      overflow_(std::ldexp(Real{1}, 1 + format_of(scalar).exponent_bias)) {}

bool FloatRule::is_same(Bits expected, Bits actual) const {
  if (expected == actual) return true;
  if (is_nan(scalar_, expected)) return is_nan(scalar_, actual);
  return freedom_.drops_zero_sign && magnitude_bits(scalar_, expected | actual) == 0;
}

// Negative where only the correctly rounded value will do.
Real FloatRule::allowance_for(const Exact& exact, Real ulp) const {
  if (tolerance_ && tolerance_->kind == Tolerance::Kind::absolute) return tolerance_->real;
  if (tolerance_ && tolerance_->kind == Tolerance::Kind::relative)
    return tolerance_->real * std::max(std::abs(exact.value), least_normal_);
  if (!tolerance_ && exact.rule == Exact::Rule::prescribed) return -1;
  if (!tolerance_ && exact.rule == Exact::Rule::allowance) return exact.allowance;
  if (limit_.kind == Limit::Kind::none) return std::numeric_limits<Real>::max();
  return limit_.kind == Limit::Kind::ulp ? limit_.ulp * ulp : -1;
}

// A result may overflow where the next value after the largest would be near enough.
Real FloatRule::distance(const Exact& exact, Bits actual) const {
  const double got = to_double(scalar_, actual);
  if (!std::isinf(got)) return std::abs(got - exact.value);
  return std::max<Real>(overflow_ - (got < 0 ? -exact.value : exact.value), 0);
}

double FloatRule::ulp_error(const Exact& exact, Bits actual) const {
  if (!std::isfinite(exact.value) || is_nan(scalar_, actual)) return sizeless;
  return narrowed(distance(exact, actual) / ulp_at(scalar_, exact.value));
}

Verdict FloatRule::judge(const Exact& exact, Bits actual) const {
  const bool is_rounded = is_same(exact.bits, actual);
  const bool is_listed = is_rounded || (exact.other && is_same(*exact.other, actual));
  if (!std::isfinite(exact.value) || is_nan(scalar_, actual)) {
    const bool is_free = limit_.kind == Limit::Kind::none && exact.rule == Exact::Rule::limit;
    return {is_listed || is_free, is_listed ? 0 : sizeless};
  }
  const Real gap = distance(exact, actual);
  if (is_listed && (gap == 0 || !is_rounded)) return {true};

  const Real ulp = ulp_at(scalar_, exact.value);
  const Real allowance = allowance_for(exact, ulp);
  const bool is_flushed = freedom_.flushes_subnormals && magnitude_bits(scalar_, actual) == 0 &&
                          (exact.value != 0 || allowance >= 0) &&
                          std::abs(exact.value) - std::max<Real>(allowance, 0) < least_normal_;
  const bool is_near = gap <= allowance;
  // Its error is not the driver's to mend, and would hide the errors that are.
  if (is_flushed && !is_near && !is_rounded) return {true};
  if (is_rounded && std::abs(exact.value) >= overflow_) return {true};
  // So would one that this input allows beyond the limit.
  if (is_near && limit_.kind != Limit::Kind::none && counts_ulp() &&
      gap > std::max<Real>(limit_.ulp, 1) * ulp)
    return {true};
  return {is_rounded || is_near,
          narrowed(gap / (counts_ulp() ? ulp : std::max(allowance, ulp / 2)))};
}

}  // namespace shoat::reference
