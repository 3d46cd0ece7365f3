#include "verify/compare.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <cmath>

namespace shoat {
namespace {

Expectation expecting(std::string_view type_name, std::size_t count,
                      const std::vector<float>& values, Tolerance tolerance = {}) {
  ScalarList list(Scalar::f32);
  for (const float value : values) list.append(std::bit_cast<std::uint32_t>(value));
  return {{*parse_element_type(type_name), count, list}, tolerance};
}

Comparison compare_floats(const Expectation& expectation, const std::vector<float>& memory) {
  return compare(expectation, {}, std::as_bytes(std::span(memory)), true);
}

std::vector<float> poisoned(const Expectation& expectation) {
  std::vector<float> memory(expectation.count * expectation.type.slots);
  fill_with_poison(expectation, std::as_writable_bytes(std::span(memory)));
  return memory;
}

TEST(Compare, IgnoresThePaddingOfAThreeVector) {
  EXPECT_EQ(compare_floats(expecting("float3", 2, {1, 2, 3}), {1, 2, 3, 8, 1, 2, 3, 9}).wrong.all(),
            0);
}

TEST(Compare, CountsElementsAndFindsTheWorstBeyondThoseListed) {
  std::vector<float> memory(40, 1.5F);
  memory[37] = 3;
  const Comparison comparison = compare_floats(expecting("float2", 20, {1}), memory);
  EXPECT_EQ(comparison.wrong.all(), 20);
  EXPECT_EQ(comparison.first.size(), Comparison::most_listed);
  EXPECT_EQ(comparison.worst.value().element, 18);
  EXPECT_EQ(comparison.worst.value().lane, 1);
}

RC_GTEST_PROP(Compare, FindsOneWrongScalarAnywhereAmongComputedOnes, (bool is_random)) {
  constexpr std::size_t count = 2'500;  // Several blocks.
  Expectation expectation{{*parse_element_type("float3"), count, RandomScalars{7}}};
  if (!is_random) expectation.source = Series{0, from_double(Scalar::f64, 0.5)};
  RC_ASSERT(compare_floats(expectation, poisoned(expectation)).wrong.unwritten() == count);

  std::vector<float> memory(4 * count, 9);
  for (std::size_t i = 0; i < 3 * count; ++i)
    memory[i / 3 * 4 + i % 3] =
        static_cast<float>(to_double(Scalar::f32, expectation.at(i, Scalar::f32)));
  const auto index = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 3 * count));
  memory[index / 3 * 4 + index % 3] += 1;
  const Comparison comparison = compare_floats(expectation, memory);
  RC_ASSERT(comparison.wrong.all() == 1U);
  RC_ASSERT(comparison.first.at(0).list_index == index);
}

TEST(Compare, TellsUnwrittenFromWrong) {
  const Expectation expectation = expecting("float", 3, {1, 2, 3});
  std::vector<float> memory = poisoned(expectation);
  memory[0] = 1;
  memory[1] = 5;
  const Comparison comparison = compare_floats(expectation, memory);
  EXPECT_EQ(comparison.wrong.all(), 2);
  EXPECT_EQ(comparison.wrong.unwritten(), 1);
  EXPECT_TRUE(comparison.first.at(1).unwritten);
}

TEST(Compare, AnyValueStillHasToBeWritten) {
  const Expectation expectation =
      expecting("float", 2, {1}, {.kind = Tolerance::Kind::ulp, .real = 0x1p24});
  std::vector<float> memory = poisoned(expectation);
  memory[0] = 500;
  EXPECT_EQ(compare_floats(expectation, memory).wrong.all(), 1);
}

RC_GTEST_PROP(Compare, FindsOneWrongLaneAnywhereInARepeat, ()) {
  const auto count = *rc::gen::inRange<std::size_t>(1, 300);
  const std::vector<float> list{1, 2, 3, 4, 5};
  const auto length = *rc::gen::inRange<long>(1, 6);
  const Expectation expectation = expecting("float3", count, {list.begin(), list.begin() + length});
  std::vector<float> memory(count * 4);
  expand(expectation, std::as_writable_bytes(std::span(memory)));
  RC_ASSERT(compare_floats(expectation, memory).wrong.all() == 0U);

  const auto element = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
  const auto lane = *rc::gen::inRange(0U, 3U);
  memory[element * 4 + lane] = 9;
  const Comparison comparison = compare_floats(expectation, memory);
  RC_ASSERT(comparison.wrong.all() == 1U);
  RC_ASSERT(comparison.first[0].element == element && comparison.first[0].lane == lane);
}

Expectation expecting_any_then(float second) {
  ScalarList list(Scalar::f32);
  list.append_any();
  list.append(std::bit_cast<std::uint32_t>(second));
  return {{*parse_element_type("float"), 4, list}};
}

TEST(Compare, AnyValueExcusesOnlyItsOwnPlaces) {
  EXPECT_EQ(compare_floats(expecting_any_then(2), {NAN, 2, 7, 2}).wrong.all(), 0);
  EXPECT_EQ(compare_floats(expecting_any_then(2), {0, 2, 0, 3}).first.at(0).element, 3);
}

TEST(Compare, PoisonFailsTheFirstExpectationThatLooksAtIt) {
  const Expectation first = expecting_any_then(2);
  const Expectation second = expecting("float", 4, {NAN});
  std::vector<float> memory(4);
  fill_with_poison(std::array{&first, &second}, std::as_writable_bytes(std::span(memory)));
  EXPECT_EQ(compare_floats(first, memory).wrong.unwritten(), 2);
  EXPECT_EQ(compare_floats(second, memory).is_wrong, (std::vector{true, false, true, false}));
}

TEST(Compare, JudgesEachFieldByItsTypeAndIgnoresPadding) {
  struct Item {
    std::uint8_t tag;
    std::array<std::uint8_t, 3> padding;
    float value;
  };
  StructType type("item", false);
  type.add_field("tag", *parse_element_type("uchar"), {});
  type.add_field("value", *parse_element_type("float"), {});
  ScalarList list(Scalar::u64);
  list.append(1);
  list.append(std::bit_cast<std::uint32_t>(2.0F));
  const Expectation expectation{{element_of(type), 3, list},
                                {.kind = Tolerance::Kind::absolute, .real = 1}};
  const std::array<Item, 3> memory{{{1, {9, 9, 9}, 2.5F}, {2, {}, 2}, {1, {}, 3.5F}}};
  const Comparison comparison = compare(expectation, {}, std::as_bytes(std::span(memory)), false);
  ASSERT_EQ(comparison.first.size(), 2);
  EXPECT_EQ(std::pair(comparison.first[0].element, comparison.first[0].lane), std::pair(1UL, 0U));
  EXPECT_EQ(std::pair(comparison.first[1].element, comparison.first[1].lane), std::pair(2UL, 1U));
}

}  // namespace
}  // namespace shoat
