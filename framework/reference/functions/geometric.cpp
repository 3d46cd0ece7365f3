// The geometric functions.

#include <cmath>

#include "reference/functions/definition.h"
#include "reference/functions/precise.h"

namespace shoat::reference {
namespace {

using Point = std::array<double, 4>;

// Zero in the lanes that it lacks, and everywhere for an operand that is not there.
Point point_of(const Call& call, std::size_t operand) {
  Point point{};
  if (operand >= call.count()) return point;
  for (std::size_t i = 0; i < call.width(); ++i) point[i] = call.real(operand, i);
  return point;
}

bool has_nan(const Point& p) {
  return std::ranges::any_of(p, [](double x) { return std::isnan(x); });
}

bool has_infinity(const Point& p) {
  return std::ranges::any_of(p, [](double x) { return std::isinf(x); });
}

bool has_finite_operands(const Call& call) {
  const Point p = point_of(call, 0);
  const Point q = point_of(call, 1);
  return !has_nan(p) && !has_nan(q) && !has_infinity(p) && !has_infinity(q);
}

// Whether a device's own roundings could take a sum this large to infinity.
bool may_overflow(Scalar type, Real magnitude) {
  return magnitude * (1 + 8 * epsilon_of(type)) > largest_finite(type);
}

// For dot and cross, of which nothing says that they avoid overflow or underflow on the way.
Exact sum_within_allowance(const Call& call, const ProductSum& sum, std::size_t operations) {
  const Scalar type = call.result();
  const Exact exact = call.rounded(sum.total(type));
  if (!has_finite_operands(call) || may_overflow(type, sum.magnitude())) return undefined(exact);
  Real greatest = 0;
  for (const Point& point : {point_of(call, 0), point_of(call, 1)}) {
    for (const double x : point) greatest = std::max<Real>(greatest, std::abs(x));
  }
  // The table for double says FLT_EPSILON too.
  const Real epsilon = epsilon_of(type == Scalar::f16 ? type : Scalar::f32);
  const Real underflow = call.may_flush() ? smallest_normal(type) : spacing_at(type, 0);
  return within(static_cast<Real>(operations) * (greatest * greatest * epsilon + underflow), exact);
}

Exact dot_product(const Call& call) {
  ProductSum sum;
  for (std::size_t i = 0; i < call.width(); ++i) sum.add(call.real(0, i), call.real(1, i));
  return sum_within_allowance(call, sum, 2 * call.width() - 1);
}

Exact cross_product(const Call& call) {
  if (call.lane() == 3) return or_else(sign_bit(call.result()), call.rounded(0));
  const std::size_t next = (call.lane() + 1) % 3;
  const std::size_t last = (call.lane() + 2) % 3;
  ProductSum sum;
  sum.add(call.real(0, next), call.real(1, last));
  sum.add(-call.real(0, last), call.real(1, next));
  return sum_within_allowance(call, sum, 3);
}

// The differences are multiplied out, because they need not fit in any short number.
void set_distance(Precise& out, const Point& p, const Point& q) {
  ProductSum sum;
  for (std::size_t i = 0; i < p.size(); ++i) {
    if (p[i] != 0) sum.add(p[i], p[i]);
    if (q[i] == 0) continue;
    sum.add(q[i], q[i]);
    sum.add(-p[i], q[i]);
    sum.add(-p[i], q[i]);
  }
  out.make_odd(sum.total(out));
  out.make_odd(mpfr_sqrt(out, out, MPFR_RNDZ));
}

// Whether the operands differ in some lane, but by less than `least`.
bool has_small_difference(const Call& call, Real least) {
  const Point p = point_of(call, 0);
  const Point q = point_of(call, 1);
  for (std::size_t i = 0; i < p.size(); ++i) {
    if (p[i] != q[i] && std::abs(static_cast<Real>(p[i]) - q[i]) < least) return true;
  }
  return false;
}

Exact distance_with_infinities(const Call& call) {
  Point difference = point_of(call, 0);
  const Point q = point_of(call, 1);
  for (std::size_t i = 0; i < q.size(); ++i) difference[i] -= q[i];
  if (!has_nan(difference)) return call.rounded(INFINITY);
  // One that is built on hypot lets an infinity win over a NaN, that of an overflow too.
  const auto is_too_large = [&](double x) { return std::abs(x) > largest_finite(call.result()); };
  const Exact nan = call.rounded(NAN);
  return std::ranges::any_of(difference, is_too_large) ? or_else(infinity_bits(call.result()), nan)
                                                       : nan;
}

// With one operand, its length.
Exact distance_between(const Call& call) {
  if (!has_finite_operands(call)) return distance_with_infinities(call);
  const Scalar type = call.result();
  Precise distance;
  set_distance(distance, point_of(call, 0), point_of(call, 1));
  const Exact exact = unprescribed(call.rounded(odd_result_of<mpfr_set>(type, distance)));
  const bool may_lose_a_difference = call.count() == 2 && call.may_flush() &&
                                     exact.value < smallest_normal(type) / epsilon_of(type) &&
                                     has_small_difference(call, smallest_normal(type));
  return may_lose_a_difference ? undefined(exact) : exact;
}

Exact normalized(const Call& call) {
  Point p = point_of(call, 0);
  if (has_nan(p)) return call.rounded(NAN);
  if (p == Point{}) return call.rounded(p[call.lane()]);
  if (has_infinity(p)) {
    for (double& x : p) x = std::copysign(std::isinf(x) ? 1.0 : 0.0, x);
  }
  Precise length;
  set_distance(length, p, {});
  return unprescribed(
      call.rounded(odd_result_of<mpfr_div>(call.result(), Precise(64, p[call.lane()]), length)));
}

// The fast functions add their squares as floats, and promise nothing once that fails.
bool squares_fit(const Call& call) {
  if (!has_finite_operands(call)) return false;
  const Scalar type = call.result();
  const Point p = point_of(call, 0);
  const Point q = point_of(call, 1);
  double sum = 0;
  for (std::size_t i = 0; i < p.size(); ++i) sum += (p[i] - q[i]) * (p[i] - q[i]);
  const Real least = smallest_normal(type);
  if (may_overflow(type, sum)) return false;
  if (call.may_flush() && has_small_difference(call, std::sqrt(least))) {
    return sum > least / epsilon_of(type);
  }
  return sum == 0 || sum > least * (1 + 8 * epsilon_of(type));
}

Exact fast_distance_between(const Call& call) {
  const Exact exact = distance_between(call);
  return squares_fit(call) ? exact : undefined(exact);
}

Exact fast_normalized(const Call& call) {
  // Unlike normalize, it has its limit at zero too, and so need not keep the sign.
  const Exact exact = unprescribed(normalized(call));
  if (!squares_fit(call)) return undefined(exact);
  const double x = call.real(0);
  const bool may_vanish = call.may_flush() && x * x < smallest_normal(call.result());
  return may_vanish ? or_else(call.bits(0) & sign_bit(call.result()), exact) : exact;
}

constexpr Family points{[](Scalar s, std::uint32_t lanes) { return is_float(s) && lanes <= 4; },
                        "half, float or double, or a vector of up to 4"};
constexpr Family float_points{
    [](Scalar s, std::uint32_t lanes) { return s == Scalar::f32 && lanes <= 4; },
    "float, float2, float3 or float4"};
constexpr Family points_in_space{
    [](Scalar s, std::uint32_t lanes) { return is_float(s) && (lanes == 3 || lanes == 4); },
    "a vector of 3 or 4 of half, float or double"};

constexpr Signature over_lanes(std::size_t arity, Family family, Shape result) {
  return {.arity = arity, .family = family, .result = result, .is_lanewise = false};
}

constexpr auto geometric_table = std::to_array<Definition>({
    {"cross", over_lanes(2, points_in_space, Shape::generic), cross_product},
    {"distance", over_lanes(2, points, Shape::scalar), distance_between},
    {"dot", over_lanes(2, points, Shape::scalar), dot_product},
    {"fast_distance", over_lanes(2, float_points, Shape::scalar), fast_distance_between},
    {"fast_length", over_lanes(1, float_points, Shape::scalar), fast_distance_between},
    {"fast_normalize", over_lanes(1, float_points, Shape::generic), fast_normalized},
    {"length", over_lanes(1, points, Shape::scalar), distance_between},
    {"normalize", over_lanes(1, points, Shape::generic), normalized},
});

}  // namespace

std::span<const Definition> geometric_functions() { return geometric_table; }

}  // namespace shoat::reference
