// The common functions. Here too are clamp, max and min for integers.

#include <cmath>

#include "reference/functions/definition.h"
#include "reference/functions/precise.h"

namespace shoat::reference {
namespace {

template <bool greatest>
Exact max_or_min(const Call& call) {
  if (!is_float(call.result())) {
    return call.pattern(call.bits((call.integer(0) < call.integer(1)) == greatest ? 1 : 0));
  }
  const Exact exact = extreme(call, call.real(0), call.real(1), greatest);
  return std::isfinite(call.real(0)) && std::isfinite(call.real(1)) ? exact : undefined(exact);
}

Exact clamped(const Call& call) {
  if (!is_float(call.result())) {
    if (call.integer(1) > call.integer(2)) return undefined();
    return call.wrapped(std::clamp(call.integer(0), call.integer(1), call.integer(2)));
  }
  // What a signalling NaN leaves after two steps depends on how the device takes it.
  if (call.real(1) > call.real(2) || call.has_signalling_nan()) return undefined();
  const Exact raised = extreme(call, call.real(0), call.real(1), true);
  const Exact exact = extreme(call, static_cast<double>(raised.value), call.real(2), false);
  if (!raised.other || exact.value != 0) return exact;
  return or_else(exact.bits ^ sign_bit(call.result()), exact);
}

template <bool to_degrees>
Exact changed_angle(const Call& call) {
  Precise radians_in_degree;
  mpfr_const_pi(radians_in_degree, MPFR_RNDN);
  mpfr_div_ui(radians_in_degree, radians_in_degree, 180, MPFR_RNDN);
  constexpr auto scale = to_degrees ? mpfr_div : mpfr_mul;
  return unprescribed(call.rounded(
      odd_result_of<scale>(call.result(), precise_operand(call, 0), radians_in_degree)));
}

// Also where an operand is not finite.
bool difference_overflows(const Call& call) {
  const Real difference = static_cast<Real>(call.real(1)) - call.real(0);
  return !(std::abs(difference) <= largest_finite(call.result()));
}

Exact blended(const Call& call) {
  const double x = call.real(0);
  const double y = call.real(1);
  const double share = call.real(2);
  if (!(share >= 0 && share <= 1) || difference_overflows(call)) return undefined();
  ProductSum sum;
  sum.add(x, 1);
  sum.add(y, share);
  sum.add(-x, share);
  const Exact exact = call.rounded(sum.total(call.result()));
  // For large operands the specification's own formula, which rounds thrice, misses its 1e-3.
  const Real roundings = 3 * epsilon_of(call.result()) * std::max(std::abs(x), std::abs(y));
  if (std::abs(exact.value) + roundings > largest_finite(call.result())) return undefined(exact);
  return within(std::max(1e-3L, roundings), exact);
}

Real hermite(const Call& call) {
  if (call.real(2) <= call.real(0)) return 0;
  if (call.real(2) >= call.real(1)) return 1;
  Precise t;
  Precise factor;
  mpfr_sub(t, precise_operand(call, 2), precise_operand(call, 0), MPFR_RNDN);
  mpfr_sub(factor, precise_operand(call, 1), precise_operand(call, 0), MPFR_RNDN);
  mpfr_div(t, t, factor, MPFR_RNDN);
  mpfr_mul_si(factor, t, -2, MPFR_RNDN);
  mpfr_add_ui(factor, factor, 3, MPFR_RNDN);
  mpfr_sqr(t, t, MPFR_RNDN);
  return odd_result_of<mpfr_mul>(call.result(), t, factor);
}

Exact smooth_step(const Call& call) {
  const Scalar type = call.result();
  const Real span = static_cast<Real>(call.real(1)) - call.real(0);
  // The formula's differences may be flushed, which shows if the edges are this close.
  const Real least_span = call.may_flush() ? smallest_normal(type) / epsilon_of(type) : 0;
  if (difference_overflows(call) || span <= least_span || std::isnan(call.real(2))) {
    return undefined();
  }
  return within(1e-5L, call.rounded(hermite(call)));
}

Exact sharp_step(const Call& call) { return call.rounded(call.real(1) < call.real(0) ? 0 : 1); }

Exact signum(const Call& call) {
  const double x = call.real(0);
  if (std::isnan(x)) return or_else(sign_bit(call.result()), call.rounded(0));
  return call.rounded(x == 0 ? x : std::copysign(1.0, x));
}

constexpr Shape gentype = Shape::generic;
constexpr Shape or_scalar = Shape::generic_or_scalar;

constexpr auto common_table = std::to_array<Definition>({
    {"clamp", {3, any_type, gentype, {gentype, or_scalar, or_scalar}}, clamped},
    {"degrees", one_floating, changed_angle<true>},
    {"max", {2, any_type, gentype, {gentype, or_scalar}}, max_or_min<true>},
    {"min", {2, any_type, gentype, {gentype, or_scalar}}, max_or_min<false>},
    {"mix", {3, floating_types, gentype, {gentype, gentype, or_scalar}}, blended},
    {"radians", one_floating, changed_angle<false>},
    {"sign", one_floating, signum},
    {"smoothstep", {3, floating_types, gentype, {or_scalar, or_scalar, gentype}}, smooth_step},
    {"step", {2, floating_types, gentype, {or_scalar, gentype}}, sharp_step},
});

}  // namespace

std::span<const Definition> common_functions() { return common_table; }

}  // namespace shoat::reference
