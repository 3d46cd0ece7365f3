#include "plan/values.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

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

}  // namespace
}  // namespace shoat
