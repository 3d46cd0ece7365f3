#include "plan/values.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cfloat>
#include <cmath>

namespace shoat {
namespace {

template <class Number>
std::vector<Number> expanded(const Values& values) {
  std::vector<Number> numbers(values.size() / sizeof(Number));
  expand(values, std::as_writable_bytes(std::span(numbers)));
  return numbers;
}

RC_GTEST_PROP(Values, DealsAListLaneByLaneAndSkipsPadding, ()) {
  const ElementType type =
      *parse_element_type(*rc::gen::element("ushort", "ushort2", "ushort3", "ushort16"));
  const auto count = *rc::gen::inRange<std::size_t>(1, 5000);
  const auto length = *rc::gen::inRange<std::size_t>(1, 40);
  ScalarList list(type.scalar);
  for (std::size_t i = 0; i < length; ++i) list.append(i + 1);

  std::vector<std::uint16_t> wanted(count * type.slots);
  for (std::size_t i = 0; i < count * type.lanes; ++i) {
    wanted[i / type.lanes * type.slots + i % type.lanes] =
        static_cast<std::uint16_t>(i % length + 1);
  }
  RC_ASSERT(expanded<std::uint16_t>({type, count, list}) == wanted);
}

TEST(Values, RandomDataIsFixedByItsSeed) {
  const ElementType type = *parse_element_type("ulong");
  // The first outputs of SplitMix64 from a state of zero.
  EXPECT_THAT(expanded<Bits>({type, 2, RandomScalars{0}}),
              testing::ElementsAre(0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4));
  EXPECT_NE(expanded<Bits>({type, 2, RandomScalars{1}}),
            expanded<Bits>({type, 2, RandomScalars{0}}));
}

TEST(Values, RandomFloatsAreOrdinaryNumbersOfBothSigns) {
  const auto halves =
      expanded<std::uint16_t>({*parse_element_type("half"), 4096, RandomScalars{3}});
  int negative = 0;
  for (const Bits bits : halves) {
    const double value = to_double(Scalar::f16, bits);
    ASSERT_TRUE(std::abs(value) >= 0x1p-8 && std::abs(value) < 0x1p8) << value;
    negative += value < 0;
  }
  EXPECT_NEAR(negative, 2048, 200);
}

TEST(Values, RandomIntegersReachBothBoundsAndNoFurther) {
  const auto numbers = expanded<std::int8_t>(
      {*parse_element_type("char"), 1000, RandomScalars{1, RandomScalars::Range{0xfe, 2}}});
  for (int value = -2; value <= 2; ++value) EXPECT_GT(std::ranges::count(numbers, value), 150);
  EXPECT_EQ(std::ranges::min(numbers), -2);
  EXPECT_EQ(std::ranges::max(numbers), 2);
}

TEST(Values, ARandomRangeMayBeTheWholeType) {
  const ElementType type = *parse_element_type("ulong");
  EXPECT_EQ(expanded<Bits>({type, 9, RandomScalars{1, RandomScalars::Range{0, ~Bits{0}}}}),
            expanded<Bits>({type, 9, RandomScalars{1}}));
  const RandomScalars::Range widest{from_double(Scalar::f64, -DBL_MAX),
                                    from_double(Scalar::f64, DBL_MAX)};
  const auto numbers =
      expanded<double>({*parse_element_type("double"), 100, RandomScalars{1, widest}});
  EXPECT_THAT(numbers, testing::Each(testing::AllOf(testing::Gt(-DBL_MAX), testing::Lt(DBL_MAX))));
  EXPECT_LT(std::ranges::min(numbers), -DBL_MAX / 2);
  EXPECT_GT(std::ranges::max(numbers), DBL_MAX / 2);
}

TEST(Values, AnIntegerSeriesWrapsAndSkipsPadding) {
  EXPECT_THAT(expanded<std::uint8_t>({*parse_element_type("uchar3"), 2, Series{250, 3}}),
              testing::ElementsAre(250, 253, 0, 0, 3, 6, 9, 0));
}

TEST(Values, AFloatSeriesGathersNoError) {
  const Series tenths{0, from_double(Scalar::f64, 0.1)};
  EXPECT_EQ(expanded<float>({*parse_element_type("float"), 100'001, tenths}).back(), 10'000);
}

}  // namespace
}  // namespace shoat
