// The maths built-ins that take a number apart or choose one. A double holds their results.

#include <climits>
#include <cmath>

#include "reference/functions/definition.h"
#include "reference/functions/precise.h"

namespace shoat::reference {
namespace {

template <double (*function)(double)>
Exact in_double(const Call& call) {
  return call.rounded(function(call.real(0)));
}

double fraction_part(double x) {
  double whole = 0;
  return std::modf(x, &whole);
}

double mantissa_part(double x) {
  int exponent = 0;
  return std::frexp(x, &exponent);
}

Exact exponent_part(const Call& call) {
  if (!std::isfinite(call.real(0))) return prescribed(call.wrapped(0));
  int exponent = 0;
  std::frexp(call.real(0), &exponent);
  return call.wrapped(exponent);
}

Exact integer_exponent(const Call& call) {
  const double x = call.real(0);
  // Each device has its own FP_ILOGB0 and FP_ILOGBNAN.
  const Bits int_min = sign_bit(Scalar::i32);
  if (x == 0) return prescribed(or_else(int_min, call.wrapped(-INT_MAX)));
  if (std::isnan(x)) return prescribed(or_else(int_min, call.wrapped(INT_MAX)));
  return std::isinf(x) ? prescribed(call.wrapped(INT_MAX)) : call.wrapped(std::ilogb(x));
}

Exact above_floor(const Call& call) {
  const double x = call.real(0);
  if (x == 0 || std::isinf(x)) return call.rounded(std::copysign(0.0, x));
  const Real fraction =
      odd_result_of<mpfr_sub>(call.result(), Precise(64, x), Precise(64, std::floor(x)));
  const Real below_one = 1 - epsilon_of(call.result()) / 2;
  return call.rounded(fraction > below_one ? below_one : fraction);
}

Exact with_sign_of(const Call& call) {
  const Scalar type = call.result();
  return call.pattern(magnitude_bits(type, call.bits(0)) | (call.bits(1) & sign_bit(type)));
}

Exact next_toward(const Call& call) {
  const Scalar type = call.result();
  const double x = call.real(0);
  const double y = call.real(1);
  if (std::isunordered(x, y)) return call.rounded(NAN);
  if (x == y) return call.rounded(y);
  const Bits normal = smallest_normal_bits(type);
  // A device that flushes may step over the subnormals.
  if (x == 0) {
    const Bits sign = call.bits(1) & sign_bit(type);
    const Exact exact = prescribed(call.pattern(sign | 1));
    return call.may_flush() ? or_else(sign | normal, exact) : exact;
  }
  if ((x < y) == (x > 0)) return call.pattern(call.bits(0) + 1);
  const Exact exact = call.pattern(call.bits(0) - 1);
  const bool leaves_normals = magnitude_bits(type, call.bits(0)) == normal;
  return leaves_normals && call.may_flush() ? or_else(call.bits(0) - normal, exact) : exact;
}

template <bool greatest>
Exact by_value(const Call& call) {
  return extreme(call, call.real(0), call.real(1), greatest);
}

template <bool greatest>
Exact by_magnitude(const Call& call) {
  const double x = std::abs(call.real(0));
  const double y = std::abs(call.real(1));
  if (!std::islessgreater(x, y)) return by_value<greatest>(call);
  return call.rounded(call.real((x < y) == greatest ? 1 : 0));
}

constexpr Signature floating_and_bound{
    2, floating_types, Shape::generic, {Shape::generic, Shape::generic_or_scalar}};
constexpr Signature floating_to_ints{1, floating_types, Shape::ints};
constexpr Family nan_codes{[](Scalar s, std::uint32_t) {
                             return s == Scalar::u16 || s == Scalar::u32 || s == Scalar::u64;
                           },
                           "ushort, uint or ulong, or a vector of one"};

constexpr auto parts_table = std::to_array<Definition>({
    {"ceil", one_floating, in_double<std::ceil>},
    {"copysign", two_floating, with_sign_of},
    {"fabs", one_floating, in_double<std::fabs>},
    {"floor", one_floating, in_double<std::floor>},
    {"fmax", floating_and_bound, by_value<true>},
    {"fmin", floating_and_bound, by_value<false>},
    {"fract", one_floating, above_floor},
    {"fract.stored", one_floating, in_double<std::floor>},
    {"frexp", one_floating, in_double<mantissa_part>},
    {"frexp.stored", floating_to_ints, exponent_part},
    {"ilogb", floating_to_ints, integer_exponent},
    {"logb", one_floating, in_double<std::logb>},
    {"maxmag", two_floating, by_magnitude<true>},
    {"minmag", two_floating, by_magnitude<false>},
    {"modf", one_floating, in_double<fraction_part>},
    {"modf.stored", one_floating, in_double<std::trunc>},
    {"nan", {1, nan_codes, Shape::floating_twin}, [](const Call& c) { return c.rounded(NAN); }},
    {"nextafter", two_floating, next_toward},
    {"rint", one_floating, in_double<std::nearbyint>},
    {"round", one_floating, in_double<std::round>},
    {"trunc", one_floating, in_double<std::trunc>},
});

}  // namespace

Exact extreme(const Call& call, double x, double y, bool greatest) {
  const bool takes_second = std::isnan(x) || (greatest ? x < y : y < x);
  const Exact exact = call.rounded(takes_second ? y : x);
  if (call.has_signalling_nan()) return or_else(quiet_nan_bits(call.result()), exact);
  return x == y ? or_else(call.rounded(y).bits, exact) : exact;
}

std::span<const Definition> part_functions() { return parts_table; }

}  // namespace shoat::reference
