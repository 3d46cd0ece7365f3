// The maths built-ins whose results need rounding.

#include <cmath>

#include "reference/functions/definition.h"
#include "reference/functions/precise.h"

namespace shoat::reference {
namespace {

bool has_special_operand(const Call& call) {
  for (std::size_t i = 0; i < call.count(); ++i) {
    if (!is_float(call.type(i))) {
      if (call.bits(i) == 0) return true;
    } else if (call.real(i) == 0 || !is_finite(call.type(i), call.bits(i))) {
      return true;
    }
  }
  return false;
}

// Annex F and OpenCL prescribe what needs no rounding at a zero, an infinity or a NaN, such as
// cos(0) and atanpi(inf). No device can return atan(inf) exactly, so that keeps its limit.
Exact with_edge_cases(const Call& call, Real value) {
  Exact exact = call.rounded(value);
  if (!is_normal(call.result(), exact.bits) && !std::isinf(value)) return exact;
  if (!has_special_operand(call) || number_of(call.result(), exact.bits) != value) return exact;
  // Signalling NaNs need no support, so pow(NaN, 0) may pass one on.
  if (call.has_signalling_nan()) exact.other = quiet_nan_bits(call.result());
  return prescribed(exact);
}

template <auto function>
Exact of_one(const Call& call) {
  return with_edge_cases(call, odd_result_of<function>(call.result(), precise_operand(call, 0)));
}

template <auto function>
Exact of_two(const Call& call) {
  return with_edge_cases(call, odd_result_of<function>(call.result(), precise_operand(call, 0),
                                                       precise_operand(call, 1)));
}

template <auto function>
Exact of_real_and_int(const Call& call) {
  return with_edge_cases(call, odd_result_of<function>(call.result(), precise_operand(call, 0),
                                                       static_cast<long>(call.integer(1))));
}

// For the exact results at zero that the specification does not list.
template <auto function>
Exact free_at_zero(const Call& call) {
  const Exact exact = of_one<function>(call);
  return call.real(0) == 0 ? unprescribed(exact) : exact;
}

template <auto function>
Exact power(const Call& call) {
  const Exact exact = of_two<function>(call);
  return call.real(0) == 1 ? prescribed(exact) : exact;
}

template <auto function>
Exact over_half_range(const Call& call) {
  const Exact exact = of_one<function>(call);
  return std::isfinite(call.real(0)) && std::abs(call.real(0)) > 0x1p16 ? undefined(exact) : exact;
}

template <Formula evaluate>
Exact native(const Call& call) {
  return unprescribed(evaluate(call));
}

int reciprocal(mpfr_ptr out, mpfr_srcptr x, mpfr_rnd_t rounding) {
  return mpfr_ui_div(out, 1, x, rounding);
}

// MPFR's own gives +inf for -0.
int reciprocal_root(mpfr_ptr out, mpfr_srcptr x, mpfr_rnd_t rounding) {
  return mpfr_zero_p(x) != 0 ? reciprocal(out, x, rounding) : mpfr_rec_sqrt(out, x, rounding);
}

// MPFR 4.2.0's own gives 1 for powr(1, NaN).
int power_of_positive(mpfr_ptr out, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding) {
  return mpfr_nan_p(y) != 0 ? mpfr_set(out, y, rounding) : mpfr_powr(out, x, y, rounding);
}

int log_gamma(mpfr_ptr out, mpfr_srcptr x, mpfr_rnd_t rounding) {
  int sign = 0;
  return mpfr_lgamma(out, &sign, x, rounding);
}

Exact sign_of_gamma(const Call& call) {
  const double x = call.real(0);
  if (x > 0) return call.wrapped(1);
  if (!std::isfinite(x)) return undefined();
  if (x == std::floor(x)) return prescribed(call.wrapped(0));
  return call.wrapped(std::fmod(std::floor(x), 2) == 0 ? 1 : -1);
}

Exact quotient_bits(const Call& call) {
  Precise remainder(64);
  long quotient = 0;
  mpfr_remquo(remainder, &quotient, precise_operand(call, 0), precise_operand(call, 1), MPFR_RNDN);
  if (mpfr_nan_p(remainder) != 0) return prescribed(call.wrapped(0));
  Exact exact = call.wrapped(quotient % 128);
  exact.rule = Exact::Rule::quotient;
  return exact;
}

Exact fused(const Call& call) {
  return call.rounded(odd_result_of<mpfr_fma>(call.result(), precise_operand(call, 0),
                                              precise_operand(call, 1), precise_operand(call, 2)));
}

Exact fused_or_not(const Call& call) {
  const Scalar type = call.result();
  const Real product =
      odd_result_of<mpfr_mul>(type, precise_operand(call, 0), precise_operand(call, 1));
  const Precise rounded_product(64, to_double(type, call.rounded(product).bits));
  const Bits unfused =
      call.rounded(odd_result_of<mpfr_add>(type, rounded_product, precise_operand(call, 2))).bits;
  const Exact exact = or_else(unfused, unprescribed(fused(call)));
  const bool may_lose_product = call.may_flush() && product != 0 && std::isfinite(call.real(2)) &&
                                std::abs(product) < smallest_normal(type);
  if (!may_lose_product) return exact;
  // A flushed product leaves the addend, which is a third result.
  return within(std::abs(call.real(2) - exact.value), exact);
}

constexpr Family floats_only{[](Scalar s, std::uint32_t) { return s == Scalar::f32; },
                             "float, or a vector of it"};
constexpr Signature one_float{1, floats_only};
constexpr Signature two_floats{2, floats_only};
constexpr Signature floating_and_ints{
    2, floating_types, Shape::generic, {Shape::generic, Shape::ints}};
constexpr Signature floating_and_exponent{
    2, floating_types, Shape::generic, {Shape::generic, Shape::ints_or_int}};

constexpr auto maths_table = std::to_array<Definition>({
    {"acos", one_floating, of_one<mpfr_acos>},
    {"acosh", one_floating, of_one<mpfr_acosh>},
    {"acospi", one_floating, free_at_zero<mpfr_acospi>},
    {"asin", one_floating, of_one<mpfr_asin>},
    {"asinh", one_floating, of_one<mpfr_asinh>},
    {"asinpi", one_floating, of_one<mpfr_asinpi>},
    {"atan", one_floating, of_one<mpfr_atan>},
    {"atan2", two_floating, of_two<mpfr_atan2>},
    {"atan2pi", two_floating, of_two<mpfr_atan2pi>},
    {"atanh", one_floating, of_one<mpfr_atanh>},
    {"atanpi", one_floating, of_one<mpfr_atanpi>},
    {"cbrt", one_floating, of_one<mpfr_cbrt>},
    {"cos", one_floating, of_one<mpfr_cos>},
    {"cosh", one_floating, of_one<mpfr_cosh>},
    {"cospi", one_floating, of_one<mpfr_cospi>},
    {"erf", one_floating, of_one<mpfr_erf>},
    {"erfc", one_floating, free_at_zero<mpfr_erfc>},
    {"exp", one_floating, of_one<mpfr_exp>},
    {"exp10", one_floating, free_at_zero<mpfr_exp10>},
    {"exp2", one_floating, of_one<mpfr_exp2>},
    {"expm1", one_floating, of_one<mpfr_expm1>},
    {"fdim", two_floating, of_two<mpfr_dim>},
    {"fma", three_floating, fused},
    {"fmod", two_floating, of_two<mpfr_fmod>},
    {"hypot", two_floating, of_two<mpfr_hypot>},
    {"ldexp", floating_and_exponent, of_real_and_int<mpfr_mul_2si>},
    {"lgamma", one_floating, of_one<log_gamma>},
    {"lgamma_r", one_floating, of_one<log_gamma>},
    {"lgamma_r.stored", {1, floating_types, Shape::ints}, sign_of_gamma},
    {"log", one_floating, of_one<mpfr_log>},
    {"log10", one_floating, of_one<mpfr_log10>},
    {"log1p", one_floating, of_one<mpfr_log1p>},
    {"log2", one_floating, of_one<mpfr_log2>},
    {"mad", three_floating, fused_or_not},
    {"pow", two_floating, power<mpfr_pow>},
    {"pown", floating_and_ints, of_real_and_int<mpfr_pow_si>},
    {"powr", two_floating, power<power_of_positive>},
    {"remainder", two_floating, of_two<mpfr_remainder>},
    {"remquo", two_floating, of_two<mpfr_remainder>},
    {"remquo.stored", {2, floating_types, Shape::ints}, quotient_bits},
    {"rootn", floating_and_ints, of_real_and_int<mpfr_rootn_si>},
    {"rsqrt", one_floating, of_one<reciprocal_root>},
    {"sin", one_floating, of_one<mpfr_sin>},
    {"sincos", one_floating, of_one<mpfr_sin>},
    {"sincos.stored", one_floating, of_one<mpfr_cos>},
    {"sinh", one_floating, of_one<mpfr_sinh>},
    {"sinpi", one_floating, of_one<mpfr_sinpi>},
    {"sqrt", one_floating, of_one<mpfr_sqrt>},
    {"tan", one_floating, of_one<mpfr_tan>},
    {"tanh", one_floating, of_one<mpfr_tanh>},
    {"tanpi", one_floating, of_one<mpfr_tanpi>},
    {"tgamma", one_floating, of_one<mpfr_gamma>},

    {"half_cos", one_float, over_half_range<mpfr_cos>},
    {"half_divide", two_floats, of_two<mpfr_div>},
    {"half_exp", one_float, of_one<mpfr_exp>},
    {"half_exp10", one_float, free_at_zero<mpfr_exp10>},
    {"half_exp2", one_float, of_one<mpfr_exp2>},
    {"half_log", one_float, of_one<mpfr_log>},
    {"half_log10", one_float, of_one<mpfr_log10>},
    {"half_log2", one_float, of_one<mpfr_log2>},
    {"half_powr", two_floats, power<power_of_positive>},
    {"half_recip", one_float, of_one<reciprocal>},
    {"half_rsqrt", one_float, of_one<reciprocal_root>},
    {"half_sin", one_float, over_half_range<mpfr_sin>},
    {"half_sqrt", one_float, of_one<mpfr_sqrt>},
    {"half_tan", one_float, over_half_range<mpfr_tan>},

    {"native_cos", one_float, native<of_one<mpfr_cos>>},
    {"native_divide", two_floats, native<of_two<mpfr_div>>},
    {"native_exp", one_float, native<of_one<mpfr_exp>>},
    {"native_exp10", one_float, native<of_one<mpfr_exp10>>},
    {"native_exp2", one_float, native<of_one<mpfr_exp2>>},
    {"native_log", one_float, native<of_one<mpfr_log>>},
    {"native_log10", one_float, native<of_one<mpfr_log10>>},
    {"native_log2", one_float, native<of_one<mpfr_log2>>},
    {"native_powr", two_floats, native<of_two<power_of_positive>>},
    {"native_recip", one_float, native<of_one<reciprocal>>},
    {"native_rsqrt", one_float, native<of_one<reciprocal_root>>},
    {"native_sin", one_float, native<of_one<mpfr_sin>>},
    {"native_sqrt", one_float, native<of_one<mpfr_sqrt>>},
    {"native_tan", one_float, native<of_one<mpfr_tan>>},
});

}  // namespace

std::span<const Definition> maths_functions() { return maths_table; }

}  // namespace shoat::reference
