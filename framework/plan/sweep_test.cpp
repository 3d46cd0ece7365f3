#include "plan/sweep.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "plan/literal.h"

namespace shoat {
namespace {

constexpr std::size_t usual_size = 4096;

std::vector<Bits> swept(Scalar scalar, Sweep sweep = {}, std::size_t position = 0,
                        std::size_t count = 1, std::size_t size = usual_size) {
  cross_with_others(sweep, position, count, size);
  const SweptValues values(sweep, scalar);
  std::vector<Bits> all(size);
  for (std::size_t i = 0; i < size; ++i) all[i] = values.at(i) & all_bits(scalar);
  return all;
}

std::vector<Bits> literals(Scalar scalar, std::initializer_list<const char*> texts) {
  std::vector<Bits> all;
  for (const char* text : texts) all.push_back(parse_literal(scalar, text).value());
  return all;
}

template <class Range>
std::size_t distinct_in(const Range& range) {
  return std::set(range.begin(), range.end()).size();
}

TEST(Sweep, FloatsStartWithTheirEdgeCases) {
  const std::vector<Bits> all = swept(Scalar::f32);
  EXPECT_THAT(std::vector(all.begin(), all.begin() + usual_size / 2),
              testing::IsSupersetOf(literals(
                  Scalar::f32, {"0", "-0", "inf", "-inf", "0x1p-149", "-0x1p-149", "0x1p-126",
                                "0x1.fffffcp-127", "0x1.fffffep127", "-0x1.fffffep127", "0x1p100",
                                "0x1.000002p100", "-0x1.fffffep99", "0x1p-140", "3.14159265"})));
  EXPECT_TRUE(is_nan(Scalar::f32, all[8]));
}

TEST(Sweep, IntegersStartWithTheirLimitsAndShiftCounts) {
  const std::vector<Bits> all = swept(Scalar::i64);
  EXPECT_THAT(
      std::vector(all.begin(), all.begin() + 45),
      testing::IsSupersetOf(literals(Scalar::i64, {"0", "1", "-1", "0x7fffffffffffffff",
                                                   "0x8000000000000000", "63", "64", "65"})));
}

TEST(Sweep, HasNoSignallingNan) {
  for (const Scalar scalar : {Scalar::f16, Scalar::f32, Scalar::f64}) {
    for (const Bits bits : swept(scalar, {}, 0, 1, 1 << 17)) ASSERT_EQ(quieted(scalar, bits), bits);
  }
}

TEST(Sweep, CoversNarrowTypesWhole) {
  constexpr std::size_t signalling_halves = std::size_t{2} * 511;
  EXPECT_EQ(distinct_in(swept(Scalar::i8)), 256);
  EXPECT_EQ(distinct_in(swept(Scalar::u16, {}, 0, 1, 32 * usual_size)), 65536);
  EXPECT_EQ(distinct_in(swept(Scalar::f16, {}, 0, 1, 32 * usual_size)), 65536 - signalling_halves);
}

TEST(Sweep, CrossesEveryEdgeCaseWithEveryOther) {
  for (const auto& [count, edges] : {std::pair<std::size_t, std::size_t>{2, 45}, {3, 12}}) {
    const auto places = static_cast<std::size_t>(std::pow(edges, count));
    std::vector<std::vector<Bits>> tuples(places);
    for (std::size_t position = 0; position < count; ++position) {
      const std::vector<Bits> all = swept(Scalar::f64, {.seed = position}, position, count);
      EXPECT_EQ(distinct_in(std::span(all).first(places)), edges);
      for (std::size_t i = 0; i < places; ++i) tuples[i].push_back(all[i]);
    }
    EXPECT_EQ(distinct_in(tuples), places);
  }
}

TEST(Sweep, RandomValuesSpanTheWholeRangeAndTheModerateSizes) {
  const std::vector<Bits> all = swept(Scalar::f32);
  std::set<Bits> signs_and_exponents;
  int moderate = 0;
  for (const Bits bits : std::span(all).subspan(usual_size / 2)) {
    signs_and_exponents.insert(bits >> 26);
    moderate += std::abs(std::ilogb(to_double(Scalar::f32, bits | 1)) / 4) == 0 ? 1 : 0;
  }
  EXPECT_EQ(signs_and_exponents.size(), 64);
  EXPECT_GT(moderate, 400);
  EXPECT_GT(distinct_in(all), 3600);
}

TEST(Sweep, TheSeedChoosesOnlyTheRandomValues) {
  const std::vector<Bits> one = swept(Scalar::f64, {.seed = 1});
  EXPECT_EQ(one, swept(Scalar::f64, {.seed = 1}));
  const auto differs = std::ranges::mismatch(one, swept(Scalar::f64, {.seed = 2})).in1;
  EXPECT_EQ(differs - one.begin(), usual_size / 2);
}

TEST(Sweep, KeepsToItsRangeAndStartsWithItsEnds) {
  for (const Scalar scalar : {Scalar::i8, Scalar::i64, Scalar::f16, Scalar::f32, Scalar::f64}) {
    const std::vector<Bits> ends = literals(scalar, {"100", "-3"});
    const std::vector<Bits> all = swept(scalar, {.range = {{ends[1], ends[0]}}});
    EXPECT_EQ(std::vector(all.begin(), all.begin() + 2), ends);
    EXPECT_GE(distinct_in(all), 104);
    for (const Bits bits : all)
      ASSERT_THAT(number_of(scalar, bits), testing::AllOf(testing::Ge(-3), testing::Le(100)));
  }
}

TEST(Sweep, MayBeTooShortForAnyEdgeCase) {
  EXPECT_EQ(swept(Scalar::i32, {.range = {{7, 7}}}, 1, 2, 1), std::vector<Bits>{7});
}

}  // namespace
}  // namespace shoat
