#include "reference/functions/limits.h"

#include <stdexcept>

namespace shoat::reference {
namespace {

constexpr Bound correct{Limit::Kind::correctly_rounded};
constexpr Bound absolute{Limit::Kind::allowance};
constexpr Bound unbounded{Limit::Kind::none};

// In ULP, for float, embedded float, double, half and embedded half. {a, b} is a + b * lanes.
// A name alone is correctly rounded in every type, or needs no rounding.
constexpr auto accuracy_table = std::to_array<Accuracy>({
    {"+"},
    {"-"},
    {"*"},
    {"/", 2.5, 3, correct, 1, 1, Relaxed::division},
    {"?:"},
    {"as_"},
    {"convert_"},
    {"vload_half"},
    {"vstore_half"},

    {"acos", 4, 4, 4, 2, 3, Relaxed::inverse_trigonometric},
    {"acosh", 4, 4, 4, 2, 3, Relaxed::derived},
    {"acospi", 5, 5, 5, 2, 3, Relaxed::derived},
    {"asin", 4, 4, 4, 2, 3, Relaxed::inverse_trigonometric},
    {"asinh", 4, 4, 4, 2, 3, Relaxed::derived},
    {"asinpi", 5, 5, 5, 2, 3, Relaxed::derived},
    {"atan", 5, 5, 5, 2, 3, Relaxed::inverse_trigonometric},
    {"atan2", 6, 6, 6, 2, 3, Relaxed::derived},
    {"atan2pi", 6, 6, 6, 2, 3, Relaxed::derived},
    {"atanh", 5, 5, 5, 2, 3, Relaxed::derived},
    {"atanpi", 5, 5, 5, 2, 3, Relaxed::derived},
    {"bitselect"},
    {"cbrt", 2, 4, 2, 2, 2, Relaxed::derived},
    {"ceil"},
    {"clamp"},
    {"copysign"},
    {"cos", 4, 4, 4, 2, 2, Relaxed::sine},
    {"cosh", 4, 4, 4, 2, 3, Relaxed::derived},
    {"cospi", 4, 4, 4, 2, 2, Relaxed::sine_of_turns},
    {"cross", absolute, unbounded, absolute, absolute, unbounded},
    {"degrees", 2, 2, 2, 2, 2},
    {"distance", {2.5, 2}, unbounded, {5.5, 2}, {0, 2}, unbounded},
    {"dot", absolute, unbounded, absolute, absolute, unbounded},
    {"erf", 16, 16, 16, 4, 4},
    {"erfc", 16, 16, 16, 4, 4},
    {"exp", 3, 4, 3, 2, 3, Relaxed::exponential},
    {"exp10", 3, 4, 3, 2, 3, Relaxed::derived},
    {"exp2", 3, 4, 3, 2, 3, Relaxed::exponential},
    {"expm1", 3, 4, 3, 2, 3, Relaxed::derived},
    {"fabs"},
    {"fdim"},
    {"floor"},
    {"fma"},
    {"fmax"},
    {"fmin"},
    {"fmod"},
    {"fract"},
    {"fract.stored"},
    {"frexp"},
    {"hypot", 4, 4, 4, 2, 3},
    {"ldexp"},
    {"length", {2.75, 0.5}, unbounded, {5.5, 1}, {0.25, 0.5}, unbounded},
    {"lgamma", unbounded, unbounded, unbounded, unbounded, unbounded},
    {"lgamma_r", unbounded, unbounded, unbounded, unbounded, unbounded},
    {"log", 3, 4, 3, 2, 3, Relaxed::logarithm},
    {"log10", 3, 4, 3, 2, 3, Relaxed::logarithm},
    {"log1p", 2, 4, 2, 2, 3, Relaxed::derived},
    {"log2", 3, 4, 3, 2, 3, Relaxed::logarithm},
    {"logb"},
    {"mad", correct, unbounded, unbounded, unbounded, unbounded},
    {"max"},
    {"maxmag"},
    {"min"},
    {"minmag"},
    {"mix", absolute, unbounded, unbounded, unbounded, unbounded},
    {"modf"},
    {"modf.stored"},
    {"nan"},
    {"nextafter"},
    {"normalize", {2, 1}, unbounded, {4.5, 1}, {1, 1}, unbounded},
    {"pow", 16, 16, 16, 4, 5, Relaxed::derived},
    {"pown", 16, 16, 16, 4, 5, Relaxed::derived},
    {"powr", 16, 16, 16, 4, 5, Relaxed::derived},
    {"radians", 2, 2, 2, 2, 2},
    {"remainder"},
    {"remquo"},
    {"rint"},
    {"rootn", 16, 16, 16, 4, 5, Relaxed::derived},
    {"round"},
    {"rsqrt", 2, 4, 2, 1, 1},
    {"select"},
    {"shuffle"},
    {"shuffle2"},
    {"sign"},
    {"sin", 4, 4, 4, 2, 2, Relaxed::sine},
    {"sincos", 4, 4, 4, 2, 2, Relaxed::sine},
    {"sincos.stored", 4, 4, 4, 2, 2, Relaxed::sine},
    {"sinh", 4, 4, 4, 2, 3, Relaxed::derived},
    {"sinpi", 4, 4, 4, 2, 2, Relaxed::sine_of_turns},
    {"smoothstep", absolute, unbounded, unbounded, unbounded, unbounded},
    {"sqrt", 3, 4, correct, 1.5, 1.5},
    {"step"},
    {"tan", 5, 5, 5, 2.5, 3, Relaxed::derived},
    {"tanh", 5, 5, 5, 2, 3, Relaxed::derived},
    {"tanpi", 6, 6, 6, 2, 3, Relaxed::derived},
    {"tgamma", 16, 16, 16, 4, 4},
    {"trunc"},

    {"fast_distance", {8191.5, 2}, unbounded},
    {"fast_length", {8191.5, 1}, unbounded},
    {"fast_normalize", {8192, 1}, unbounded},
    {"half_cos", 8192, 8192},
    {"half_divide", 8192, 8192},
    {"half_exp", 8192, 8192},
    {"half_exp10", 8192, 8192},
    {"half_exp2", 8192, 8192},
    {"half_log", 8192, 8192},
    {"half_log10", 8192, 8192},
    {"half_log2", 8192, 8192},
    {"half_powr", 8192, 8192},
    {"half_recip", 8192, 8192},
    {"half_rsqrt", 8192, 8192},
    {"half_sin", 8192, 8192},
    {"half_sqrt", 8192, 8192},
    {"half_tan", 8192, 8192},
    {"native_cos", unbounded, unbounded},
    {"native_divide", unbounded, unbounded},
    {"native_exp", unbounded, unbounded},
    {"native_exp10", unbounded, unbounded},
    {"native_exp2", unbounded, unbounded},
    {"native_log", unbounded, unbounded},
    {"native_log10", unbounded, unbounded},
    {"native_log2", unbounded, unbounded},
    {"native_powr", unbounded, unbounded},
    {"native_recip", unbounded, unbounded},
    {"native_rsqrt", unbounded, unbounded},
    {"native_sin", unbounded, unbounded},
    {"native_sqrt", unbounded, unbounded},
    {"native_tan", unbounded, unbounded},
});

Bound bound_for(const Accuracy& row, Scalar floating, const Arithmetic& arithmetic) {
  const bool is_embedded = arithmetic.embedded_profile;
  if (floating == Scalar::f64) return row.for_double;
  if (floating == Scalar::f16) return is_embedded ? row.for_embedded_half : row.for_half;
  const bool is_made_exact = arithmetic.exact_float_divide_and_sqrt && !arithmetic.unsafe_math;
  if (is_made_exact && (row.name == "/" || row.name == "sqrt")) return correct;
  return is_embedded ? row.for_embedded_float : row.for_float;
}

}  // namespace

const Accuracy& accuracy_of(std::string_view name) {
  const auto* row = std::ranges::find(accuracy_table, name, &Accuracy::name);
  if (row == accuracy_table.end()) throw std::logic_error("no limit for " + std::string(name));
  return *row;
}

Limit strict_limit(const Accuracy& accuracy, const Typing& typing, const Arithmetic& arithmetic) {
  const Bound bound = bound_for(accuracy, typing.result.scalar, arithmetic);
  return {bound.kind, bound.ulp + bound.ulp_for_each_lane * typing.width};
}

}  // namespace shoat::reference
