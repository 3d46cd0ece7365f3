#include "verify/scalar_rule.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "plan/literal.h"

namespace shoat {
namespace {

Tolerance ulps(double count) { return {.kind = Tolerance::Kind::ulp, .real = count}; }
Tolerance within(double distance) { return {.kind = Tolerance::Kind::absolute, .real = distance}; }
Tolerance off_by(Bits distance) { return {.kind = Tolerance::Kind::integer, .integer = distance}; }

bool accepts(Scalar scalar, std::string_view expected, std::string_view actual,
             Tolerance tolerance = {}, FloatFreedom freedom = {}) {
  const ExpectedScalar wanted{parse_literal(scalar, expected).value(),
                              expected[0] == '+' || expected[0] == '-'};
  return ScalarRule(scalar, tolerance, freedom)
      .accepts(wanted, parse_literal(scalar, actual).value());
}

TEST(ScalarRule, SpecialValuesMatchOnlyThemselves) {
  for (const Scalar type : {Scalar::f16, Scalar::f32, Scalar::f64}) {
    for (const Tolerance tolerance : {Tolerance{}, ulps(1000), within(1e300)}) {
      EXPECT_TRUE(accepts(type, "nan", "-nan", tolerance));
      EXPECT_TRUE(accepts(type, "inf", "inf", tolerance));
      EXPECT_FALSE(accepts(type, "nan", "7", tolerance));
      EXPECT_FALSE(accepts(type, "nan", "inf", tolerance));
      EXPECT_FALSE(accepts(type, "7", "nan", tolerance));
      EXPECT_FALSE(accepts(type, "inf", "-inf", tolerance));
      EXPECT_FALSE(accepts(type, "inf", "65504", tolerance));
    }
  }
}

TEST(ScalarRule, TheLargestFiniteValueIsOrdinary) {
  EXPECT_TRUE(accepts(Scalar::f32, "0x1.fffffep127", "0x1.fffffcp127", ulps(1)));
  EXPECT_FALSE(accepts(Scalar::f32, "0x1.fffffep127", "0x1.fffffap127", ulps(1)));
  EXPECT_FALSE(accepts(Scalar::f32, "0x1.fffffep127", "inf", ulps(1)));
  EXPECT_FALSE(accepts(Scalar::f64, "1.7e308", "-1.7e308", ulps(0x1p52)));
}

TEST(ScalarRule, AnAbsoluteToleranceIsInclusive) {
  EXPECT_TRUE(accepts(Scalar::f32, "1", "1.5", within(0.5)));
  EXPECT_FALSE(accepts(Scalar::f32, "1", "1.5000001", within(0.5)));
}

TEST(ScalarRule, AStepIsTheOneAwayFromZero) {
  EXPECT_TRUE(accepts(Scalar::f32, "1", "0x1.000002p0", ulps(1)));
  EXPECT_FALSE(accepts(Scalar::f32, "1", "0x1.000004p0", ulps(1)));
  EXPECT_TRUE(accepts(Scalar::f32, "-1", "-0x1.fffffcp-1", ulps(1)));
  EXPECT_FALSE(accepts(Scalar::f32, "-1", "-0x1.fffffap-1", ulps(1)));
  EXPECT_TRUE(accepts(Scalar::f64, "0", "-0x2p-1074", ulps(2)));
  EXPECT_FALSE(accepts(Scalar::f64, "0", "0x3p-1074", ulps(2)));
}

TEST(ScalarRule, AHugeUlpCountMeansAnyValue) {
  EXPECT_TRUE(accepts(Scalar::f32, "nan", "7", ulps(0x1p24)));
  EXPECT_FALSE(accepts(Scalar::f32, "nan", "7", ulps(0x1p24 - 1)));
  EXPECT_TRUE(accepts(Scalar::f64, "1", "inf", ulps(0x1p53)));
  EXPECT_FALSE(accepts(Scalar::f64, "1", "2", ulps(0x1p24)));
}

TEST(ScalarRule, AWrittenSignOfZeroCounts) {
  EXPECT_TRUE(accepts(Scalar::f32, "0.0", "-0.0"));
  EXPECT_FALSE(accepts(Scalar::f32, "+0.0", "-0.0"));
  EXPECT_FALSE(accepts(Scalar::f32, "-0.0", "0.0"));
  EXPECT_TRUE(accepts(Scalar::f32, "-0.0", "0.0", ulps(1)));
  EXPECT_TRUE(accepts(Scalar::f32, "-0.0", "0.0", {}, {.drops_zero_sign = true}));
}

TEST(ScalarRule, OnlyAnExpectedSubnormalMayBeFlushed) {
  const FloatFreedom flushing{.flushes_subnormals = true};
  EXPECT_FALSE(accepts(Scalar::f32, "1e-40", "0"));
  EXPECT_TRUE(accepts(Scalar::f32, "1e-40", "0", {}, flushing));
  EXPECT_FALSE(accepts(Scalar::f32, "1e-40", "2e-40", {}, flushing));
  EXPECT_FALSE(accepts(Scalar::f32, "0", "1e-40", {}, flushing));
  EXPECT_FALSE(accepts(Scalar::f32, "0x1p-126", "0", {}, flushing));
}

TEST(ScalarRule, IntegerDistanceDoesNotWrap) {
  EXPECT_TRUE(accepts(Scalar::i8, "-1", "1", off_by(2)));
  EXPECT_FALSE(accepts(Scalar::i8, "127", "-128", off_by(2)));
  EXPECT_FALSE(accepts(Scalar::u64, "0", "-1", off_by(2)));
  EXPECT_FALSE(accepts(Scalar::u64, "0", "0x4000000000000001", off_by(Bits{1} << 62)));
}

RC_GTEST_PROP(ScalarRule, AnyOneWrongBitFailsAnExactComparison, ()) {
  const auto scalar = static_cast<Scalar>(*rc::gen::resize(100, rc::gen::inRange(0, 11)));
  const Bits bits = *rc::gen::resize(100, rc::gen::arbitrary<Bits>()) & all_bits(scalar);
  const auto bit = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 8 * size_of(scalar)));
  RC_PRE(!is_float(scalar) || !std::isnan(to_double(scalar, bits)));
  RC_ASSERT_FALSE(ScalarRule(scalar, {}, {}).accepts({bits, true}, bits ^ Bits{1} << bit));
}

RC_GTEST_PROP(ScalarRule, PoisonFailsWhereverAnythingCould, ()) {
  const auto scalar = static_cast<Scalar>(*rc::gen::resize(100, rc::gen::inRange(0, 11)));
  const Bits random = *rc::gen::resize(100, rc::gen::arbitrary<Bits>());
  const Bits bits =
      *rc::gen::elementOf(std::vector<Bits>{random, 0xa5a5a5a5a5a5a5a5, ~Bits{0}, 0}) &
      all_bits(scalar);
  const Bits distance = *rc::gen::arbitrary<Bits>() & (all_bits(scalar) >> 1);
  const Tolerance tolerance = is_float(scalar) ? within(1e300) : off_by(distance);
  const ScalarRule rule(scalar, tolerance, {true, true});
  RC_ASSERT_FALSE(rule.accepts({bits}, rule.poison_for({bits})));
}

}  // namespace
}  // namespace shoat
