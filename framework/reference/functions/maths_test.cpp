#include <cmath>
#include <numbers>

#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

constexpr Real pi = std::numbers::pi_v<Real>;

// libm's long double functions are within a few of their own ULP.
void expect_like_libm(std::string_view name, std::size_t arity, auto libm) {
  Patterns patterns;
  for (const Scalar type : floating_scalars) {
    const Function function(name, std::vector(arity, OperandType{ElementType{type}}), {});
    const int known_bits = std::min(format_of(type).fraction_bits + 14, 58);
    for (int i = 0; i < 400; ++i) {
      const Bits a = patterns.next(type);
      const Bits b = patterns.next(type);
      const Exact exact = first_lane(function, a, b);
      // The way through a long double makes a signalling NaN quiet.
      const Real expected = libm(number_of(type, a), number_of(type, b));
      const bool agrees = std::isnan(expected) ? std::isnan(exact.value)
                          : std::abs(expected) > 0x1p2000L
                              ? exact.value / std::copysign(0x1p1999L, expected) > 1
                              : std::abs(exact.value - expected) <=
                                    std::ldexp(std::abs(expected), -known_bits) + 0x1p-2000L;
      ASSERT_TRUE(agrees) << name << " " << to_hex(type, a) << " " << to_hex(type, b) << " is "
                          << exact.value << ", not " << expected;
      if (std::isnan(expected) || exact.other) continue;
      ASSERT_EQ(std::signbit(exact.value), std::signbit(expected)) << name << to_hex(type, a);
    }
  }
}

TEST(Maths, FunctionsOfOneOperandAgreeWithLibm) {
  const std::vector<std::pair<std::string_view, Real (*)(Real)>> oracles{{"acos", acosl},
                                                                         {"acosh", acoshl},
                                                                         {"asin", asinl},
                                                                         {"asinh", asinhl},
                                                                         {"atan", atanl},
                                                                         {"atanh", atanhl},
                                                                         {"cbrt", cbrtl},
                                                                         {"ceil", ceill},
                                                                         {"cos", cosl},
                                                                         {"cosh", coshl},
                                                                         {"erf", erfl},
                                                                         {"erfc", erfcl},
                                                                         {"exp", expl},
                                                                         {"exp10", exp10l},
                                                                         {"exp2", exp2l},
                                                                         {"expm1", expm1l},
                                                                         {"fabs", fabsl},
                                                                         {"floor", floorl},
                                                                         {"fract.stored", floorl},
                                                                         {"lgamma", lgammal},
                                                                         {"lgamma_r", lgammal},
                                                                         {"log", logl},
                                                                         {"log10", log10l},
                                                                         {"log1p", log1pl},
                                                                         {"log2", log2l},
                                                                         {"logb", logbl},
                                                                         {"modf.stored", truncl},
                                                                         {"rint", rintl},
                                                                         {"round", roundl},
                                                                         {"sin", sinl},
                                                                         {"sincos", sinl},
                                                                         {"sincos.stored", cosl},
                                                                         {"sinh", sinhl},
                                                                         {"sqrt", sqrtl},
                                                                         {"tan", tanl},
                                                                         {"tanh", tanhl},
                                                                         {"tgamma", tgammal},
                                                                         {"trunc", truncl}};
  for (const auto& oracle : oracles) {
    expect_like_libm(oracle.first, 1, [&](Real x, Real) { return oracle.second(x); });
  }
  expect_like_libm("acospi", 1, [](Real x, Real) { return acosl(x) / pi; });
  expect_like_libm("asinpi", 1, [](Real x, Real) { return asinl(x) / pi; });
  expect_like_libm("atanpi", 1, [](Real x, Real) { return atanl(x) / pi; });
  expect_like_libm("rsqrt", 1, [](Real x, Real) { return 1 / sqrtl(x); });
  expect_like_libm("degrees", 1, [](Real x, Real) { return x * 180 / pi; });
  expect_like_libm("radians", 1, [](Real x, Real) { return x * pi / 180; });
}

TEST(Maths, FunctionsOfTwoOperandsAgreeWithLibm) {
  const std::vector<std::pair<std::string_view, Real (*)(Real, Real)>> oracles{
      {"atan2", atan2l}, {"copysign", copysignl},   {"fdim", fdiml},
      {"fmax", fmaxl},   {"fmin", fminl},           {"fmod", fmodl},
      {"hypot", hypotl}, {"maxmag", fmaxmagl},      {"minmag", fminmagl},
      {"pow", powl},     {"remainder", remainderl}, {"remquo", remainderl}};
  for (const auto& [name, libm] : oracles) expect_like_libm(name, 2, libm);
  expect_like_libm("atan2pi", 2, [](Real y, Real x) { return atan2l(y, x) / pi; });
}

TEST(Maths, HalfAndNativeFunctionsHaveTheValuesOfTheFullOnes) {
  for (const std::string prefix : {"half_", "native_"}) {
    for (const std::string call : {"cos", "exp", "exp10", "exp2", "log", "log10", "log2", "rsqrt",
                                   "sin", "sqrt", "tan", "powr float 3"}) {
      const std::string full = call + " float 0.7";
      EXPECT_EQ(exact_of(prefix + full).value, exact_of(full).value) << prefix << call;
    }
    EXPECT_EQ(outcome(prefix + "recip float 8"), "0.125");
    EXPECT_EQ(outcome(prefix + "divide float 3 float 8"), "0.375");
  }
}

TEST(Maths, FmaRoundsOnce) {
  const Function function = function_of("fma double double double");
  Patterns patterns;
  for (int i = 0; i < 5000; ++i) {
    const auto next = [&] { return std::bit_cast<double>(patterns.next(Scalar::f64)); };
    const double a = next();
    const double b = next();
    const double c = i % 2 == 0 ? next() : -a * b;
    const double expected = std::fma(a, b, c);
    const Exact exact = first_lane(function, std::bit_cast<Bits>(a), std::bit_cast<Bits>(b),
                                   std::bit_cast<Bits>(c));
    ASSERT_EQ(std::isnan(exact.value), std::isnan(expected));
    ASSERT_TRUE(std::isnan(expected) || exact.bits == std::bit_cast<Bits>(expected)) << i;
  }
}

TEST(Maths, AValueStaysOnItsSideOfShorterNumbers) {
  EXPECT_LT(exact_of("cos double 1e-300").value, 1);
  EXPECT_GT(exact_of("cosh float 1e-30").value, 1);
  EXPECT_GT(exact_of("expm1 half -1000").value, -1);
  expect_outcomes(
      {{"fma float 0x1.000002p0 float 0x1.fffffcp-25 float 0x1.000002p0", "1.0000001"}});
}

TEST(Maths, OverflowAndUnderflowAreNoEdgeCases) {
  expect_outcomes({{"exp double 1e300", "inf"},
                   {"exp double -1e300", "0"},
                   {"sinh float -1e30", "-inf"},
                   {"pown float -0.5 int 2147483647", "-0"},
                   {"ldexp half 1 int 2147483647", "inf"},
                   {"erfc double 1e10", "0"},
                   {"tgamma double -1000000000.5", "-0"}});
  EXPECT_TRUE(std::isfinite(exact_of("exp double 1e300").value));
  EXPECT_GT(exact_of("exp double -1e300").value, 0);
  EXPECT_EQ(exact_of("exp2 float 200").value, 0x1p200L);
}

TEST(Maths, EdgeCasesArePrescribed) {
  expect_outcomes({
      {"sin float -0", "-0!"},
      {"sin float inf", "nan!"},
      {"exp half 0", "1!"},
      {"exp float -inf", "0!"},
      {"expm1 float -inf", "-1!"},
      {"acos float 1", "0!"},
      {"acos float 2", "nan!"},
      {"log double 1", "0!"},
      {"log float -0", "-inf!"},
      {"atanh float -1", "-inf!"},
      {"erfc float -inf", "2!"},
      {"lgamma float 2", "0!"},
      {"lgamma float -3", "inf!"},
      {"tgamma float -3", "nan!"},
      {"rsqrt float -0", "-inf!"},
      {"ceil float -0.5", "-0!"},
      {"atanpi float -inf", "-0.5!"},
      {"half_cos float 0", "1!"},
      {"atan2pi float inf float -inf", "0.75!"},
      {"atan2pi float -0 float -0", "-1!"},
      {"sinpi float 3", "0!"},
      {"sinpi float -3", "-0!"},
      {"cospi float -1.5", "0!"},
      {"tanpi float 3", "-0!"},
      {"tanpi float -2", "-0!"},
      {"tanpi float 2.5", "inf!"},
      {"tanpi float 1.5", "-inf!"},
      {"hypot float nan float -inf", "inf!"},
      {"hypot float -3 float 0", "3!"},
      {"pow float nan float 0", "1!"},
      {"pow float 1 float 7", "1!"},
      {"pow float -0 float -3", "-inf!"},
      {"pow float -2 float 0.5", "nan!"},
      {"pown float nan int 0", "1!"},
      {"pown float 5 int 0", "1!"},
      {"powr float 0 float 0", "nan!"},
      {"powr float 1 float inf", "nan!"},
      {"powr float 1 float nan", "nan!"},
      {"powr float nan float 0", "nan!"},
      {"powr float inf float 0", "nan!"},
      {"powr float -1 float 2", "nan!"},
      {"powr float -0 float -3", "inf!"},
      {"powr float -0 float 3", "0!"},
      {"rootn float 2 int 0", "nan!"},
      {"rootn float -8 int 2", "nan!"},
      {"rootn float -0 int 2", "0!"},
      {"rootn float -0 int -3", "-inf!"},
      {"rootn float -0 int -2", "inf!"},
      {"fdim float nan float 1", "nan!"},
      {"nan ushort 3", "nan!"},
  });
}

TEST(Maths, OtherExactResultsKeepTheirLimit) {
  expect_outcomes({
      {"exp2 float 3", "8"},
      {"sinpi float 0.5", "1"},
      {"cospi float 1", "-1"},
      {"tanpi float 0.25", "1"},
      {"acospi float 0", "0.5"},
      {"atan float inf", "1.5707964"},
      {"pown float -2 int 3", "-8"},
      {"rootn float -8 int -3", "-0.5"},
      {"powr float 4 float 1.5", "8"},
      {"ldexp float2 1 3 int -1", "0.5 1.5"},
      {"native_sin float 0", "0"},
      {"native_log float -1", "nan"},
      {"half_sin float 65537", "?"},
      {"half_cos float -65537", "?"},
      {"half_tan float 1e9", "?"},
  });
  EXPECT_EQ(exact_of("half_sin float 65536").rule, Exact::Rule::limit);
}

TEST(Maths, NumbersAreTakenApart) {
  expect_outcomes({
      {"fract float4 -1.25 -1e-20 -inf -2", "0.75 0.99999994 -0! 0!"},
      {"fract half -0.0001", "0.9995"},
      {"fract float nan", "nan!"},
      {"modf float3 -1.25 -2 -inf", "-0.25 -0! -0!"},
      {"frexp float2 -12 inf", "-0.75 inf!"},
      {"frexp.stored half4 -12 0x1p-24 inf 0", "4 -23 0! 0"},
      {"ilogb float3 0x1p-149 inf 12", "-149 2147483647! 3"},
      {"ilogb float2 0 nan", "-2147483647|-2147483648! 2147483647|-2147483648!"},
      {"lgamma_r.stored float8 1 -0.5 -1.5 0 -2 inf -inf nan", "1 -1 1 0! 0! 1 ? ?"},
      {"remquo.stored float4 -7 1000 inf 1 float4 2 1 1 0", "-4q 104q 0! 0!"},
      {"remquo.stored double 0x1p1000 double 3", "85q"},
  });
}

TEST(Maths, SomeHaveTwoRightResults) {
  expect_outcomes({
      {"fmax float 0 float -0", "0|-0!"},
      {"minmag float -0 float 0", "-0|0!"},
      {"fmax float 0 float 0", "0!"},
      {"fmin float nan float 2", "2"},
      {"fmin float snan float 2", "2|nan"},
      {"pow float snan float 0", "1|nan!"},
      {"mad float 4097 float 4097 float -16785408", "1|0"},
      {"mad float 1e-20 float 1e-20 float 2e-38", "2.01e-38"},
      {"nextafter float4 0 1 -1 inf float4 -1 2 0 0",
       "-1e-45! 1.0000001 -0.99999994 3.4028235e+38"},
  });
  expect_outcomes({{"nextafter float 0 float 1", "1e-45|1.1754944e-38!"},
                   {"nextafter float -0x1p-126 float 1", "-1.1754942e-38|-0"},
                   {"mad float 1e-20 float 1e-20 float 2e-38", "2.01e-38~"}},
                  with_freedom({.flushes_subnormals = true}));
}

}  // namespace
}  // namespace shoat::reference
