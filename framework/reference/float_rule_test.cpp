#include "reference/float_rule.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "reference/functions/rounding.h"

namespace shoat::reference {
namespace {

constexpr Real step = 0x1p-23;  // Of a float from 1 to 2.
constexpr double infinite = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double largest = std::numeric_limits<float>::max();

Exact exactly(Real value, Exact::Rule rule = Exact::Rule::limit, Real allowance = 0) {
  return {.value = value,
          .allowance = allowance,
          .bits = round_to(Scalar::f32, value, Rounding::nearest_even),
          .rule = rule};
}

// Of floats, with the actual value as a number.
struct Judge {
  Limit limit;
  FloatFreedom freedom;
  std::optional<Tolerance> tolerance;

  Verdict of(const Exact& exact, Real actual) const {
    return FloatRule(Scalar::f32, limit, tolerance, freedom)
        .judge(exact, from_double(Scalar::f32, static_cast<double>(actual)));
  }
  bool accepts(const Exact& exact, Real actual) const { return of(exact, actual).is_right; }
};

constexpr Limit two_ulp{Limit::Kind::ulp, 2};

TEST(Ulp, IsTheGapAroundAValueAndTheSmallerOneAtAPowerOfTwo) {
  EXPECT_EQ(ulp_at(Scalar::f32, 1.5), step);
  EXPECT_EQ(ulp_at(Scalar::f32, -1), step / 2);
  EXPECT_EQ(ulp_at(Scalar::f32, 1 + 0x1p-60L), step);
  EXPECT_EQ(ulp_at(Scalar::f64, 2 - 0x1p-62L), 0x1p-52);
  EXPECT_EQ(ulp_at(Scalar::f64, 1 + 0x1p-62L), 0x1p-52);
  EXPECT_EQ(ulp_at(Scalar::f16, 1000), 0.5);
}

TEST(Ulp, StopsChangingAtTheEndsOfTheRange) {
  for (const Real small : {0.0L, 0x1p-9000L, 0x1p-140L, 0x1p-126L, 0x1p-125L})
    EXPECT_EQ(ulp_at(Scalar::f32, small), 0x1p-149);
  for (const Real large : {0x1.8p127L, 0x1p128L, 0x1p9000L})
    EXPECT_EQ(ulp_at(Scalar::f32, large), 0x1p104);
  EXPECT_EQ(ulp_at(Scalar::f64, 0x1p-1070L), 0x1p-1074);
  EXPECT_EQ(ulp_at(Scalar::f64, 0x1p1030L), 0x1p971);
}

TEST(FloatRule, MeasuresFromTheExactValueAndIncludesTheLimit) {
  const Judge judge{two_ulp};
  const Exact exact = exactly(1.5 + step / 4);
  EXPECT_EQ(judge.of(exact, 1.5).error, 0.25);
  EXPECT_EQ(judge.of(exact, 1.5 - 2 * step).error, 2.25);
  EXPECT_FALSE(judge.accepts(exact, 1.5 - 2 * step));
  EXPECT_TRUE(judge.accepts(exact, 1.5 + 2 * step));
  EXPECT_TRUE(judge.accepts(exactly(1.5), 1.5 - 2 * step));
}

TEST(FloatRule, CorrectRoundingRefusesTheOtherSideOfATie) {
  EXPECT_TRUE(Judge{}.accepts(exactly(1.5 + step / 2), 1.5));
  EXPECT_FALSE(Judge{}.accepts(exactly(1.5 + step / 2), 1.5 + step));
}

TEST(FloatRule, AnInfinityIsTheValueAfterTheLargest) {
  const Judge judge{two_ulp};
  EXPECT_EQ(judge.of(exactly(largest), infinite).error, 1);
  EXPECT_TRUE(judge.accepts(exactly(largest - 0x1p104), infinite));
  EXPECT_FALSE(judge.accepts(exactly(largest - 0x1p105), infinite));
  EXPECT_TRUE(judge.accepts(exactly(0x1p128), largest));
  EXPECT_EQ(judge.of(exactly(0x1p200), infinite).error, 0);
  EXPECT_FALSE(judge.accepts(exactly(0x1p200), largest));
  EXPECT_FALSE(judge.accepts(exactly(0x1p200), -infinite));
  EXPECT_FALSE(judge.accepts(exactly(infinite), largest));
}

TEST(FloatRule, ANanMatchesAnyNanAndNothingElse) {
  const Judge judge{two_ulp};
  EXPECT_TRUE(judge.accepts(exactly(not_a_number), -not_a_number));
  EXPECT_FALSE(judge.accepts(exactly(not_a_number), infinite));
  EXPECT_FALSE(judge.accepts(exactly(1), not_a_number));
  EXPECT_EQ(judge.of(exactly(1), not_a_number).error, infinite);
}

TEST(FloatRule, AnEdgeCaseHasNoAllowanceAndKeepsItsSign) {
  const Exact zero = exactly(-0.0, Exact::Rule::prescribed);
  const Exact one = exactly(1, Exact::Rule::prescribed);
  EXPECT_TRUE(Judge{two_ulp}.accepts(zero, -0.0));
  EXPECT_FALSE(Judge{two_ulp}.accepts(zero, 0));
  EXPECT_FALSE((Judge{two_ulp, {.flushes_subnormals = true}}.accepts(zero, 0)));
  EXPECT_TRUE((Judge{two_ulp, {.drops_zero_sign = true}}.accepts(zero, 0)));
  EXPECT_FALSE(Judge{two_ulp}.accepts(one, 1 + step));
  EXPECT_TRUE(
      (Judge{two_ulp, {}, {{.kind = Tolerance::Kind::ulp, .real = 2}}}.accepts(one, 1 + step)));
}

TEST(FloatRule, AZeroMayStandForWhatCouldBeASubnormal) {
  const Judge flushing{two_ulp, {.flushes_subnormals = true}};
  EXPECT_FALSE(Judge{two_ulp}.accepts(exactly(0x1p-130), 0));
  EXPECT_TRUE(flushing.accepts(exactly(0x1p-130), -0.0));
  EXPECT_EQ(flushing.of(exactly(0x1p-130), 0).error, 0);
  EXPECT_FALSE(flushing.accepts(exactly(0x1p-130), 0x1p-149));
  EXPECT_TRUE(flushing.accepts(exactly(0x1p-126 + 0x1p-149), 0));
  EXPECT_FALSE(flushing.accepts(exactly(0x1p-126 + 0x1p-148), 0));
}

TEST(FloatRule, AnAllowanceIsTheUnitOfItsError) {
  const Judge judge{{Limit::Kind::allowance}};
  const Exact exact = exactly(1, Exact::Rule::allowance, 0.5);
  EXPECT_EQ(judge.of(exact, 1.25).error, 0.5);
  EXPECT_TRUE(judge.accepts(exact, 1.5));
  EXPECT_FALSE(judge.accepts(exact, 1.5 + step));
}

TEST(FloatRule, ARightResultIsNeverRecordedAsOverTheLimit) {
  const Exact exact = exactly(1.5, Exact::Rule::allowance, 0.25);
  EXPECT_TRUE(Judge{two_ulp}.accepts(exact, 1.75));
  EXPECT_LE(Judge{two_ulp}.of(exact, 1.75).error, 2);
  EXPECT_GT(Judge{two_ulp}.of(exact, 2).error, 2);
}

TEST(FloatRule, NoLimitStillMeasuresAndKeepsEdgeCases) {
  const Judge judge{{Limit::Kind::none}};
  EXPECT_TRUE(judge.accepts(exactly(1.5), 2.5));
  EXPECT_EQ(judge.of(exactly(1.5), 2.5).error, 1 / step);
  EXPECT_FALSE(judge.accepts(exactly(infinite, Exact::Rule::prescribed), 1));
}

TEST(FloatRule, AToleranceReplacesTheLimit) {
  using enum Tolerance::Kind;
  for (const auto& [tolerance, furthest] : {std::pair<Tolerance, Real>{{}, 1.5},
                                            {{.kind = ulp, .real = 9}, 1.5 + 9 * step},
                                            {{.kind = absolute, .real = 0.25}, 1.75},
                                            {{.kind = relative, .real = 0.25}, 1.875}}) {
    const Judge judge{two_ulp, {}, tolerance};
    EXPECT_TRUE(judge.accepts(exactly(1.5), furthest));
    EXPECT_FALSE(judge.accepts(exactly(1.5), furthest + step));
    EXPECT_FALSE(judge.accepts(exactly(infinite), largest));
  }
}

}  // namespace
}  // namespace shoat::reference
