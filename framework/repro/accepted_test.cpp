#include "repro/accepted.h"

#include <gtest/gtest.h>

#include "verify/scalar_rule.h"

namespace shoat::repro {
namespace {

void expect_same_verdicts(Scalar scalar, Tolerance tolerance, Bits expected) {
  const ScalarRule rule(scalar, tolerance, {.flushes_subnormals = true});
  const auto accepts = [&](Bits actual) { return rule.accepts({expected}, actual); };
  std::vector<bool> listed(all_bits(scalar) + 1);
  for (const ValueRange& range : accepted_ranges(scalar, {expected}, accepts)) {
    for (Bits rank = rank_of(scalar, range.low); rank <= rank_of(scalar, range.high); ++rank)
      listed[at_rank(scalar, rank)] = true;
  }
  for (Bits actual = 0; actual <= all_bits(scalar); ++actual) {
    if (listed[actual] != accepts(actual)) FAIL() << expected << " and " << actual;
  }
}

TEST(AcceptedRanges, HoldJustWhatTheRuleAcceptsOfAllSixteenBitValues) {
  using enum Tolerance::Kind;
  for (const Bits expected : {0x8000, 0x83ff, 0x3c00, 0x7bff, 0x7e00}) {
    for (const Relation relation : {Relation::equal, Relation::unequal, Relation::less}) {
      expect_same_verdicts(Scalar::f16, {exact, 0, 0, relation}, expected);
      expect_same_verdicts(Scalar::f16, {ulp, 0, 2.5, relation}, expected);
      expect_same_verdicts(Scalar::f16, {absolute, 0, 1.5, relation}, expected);
      expect_same_verdicts(Scalar::i16, {integer, 300, 0, relation}, expected);
      expect_same_verdicts(Scalar::u16, {integer, 300, 0, relation}, expected);
    }
  }
}

TEST(AcceptedRanges, ReachTheEndsOfSixtyFourBits) {
  EXPECT_EQ(accepted_ranges(Scalar::u64, {5}, [](Bits actual) { return actual != 5; }),
            (std::vector<ValueRange>{{0, 4}, {6, ~Bits{0}}}));
}

TEST(AcceptedSteps, GoOutwardFromZero) {
  const auto accepts = [](Bits actual) { return static_cast<std::int32_t>(actual) % 128 == -3; };
  EXPECT_EQ(accepted_steps(128, accepts), (std::vector<ValueRange>{{0x8000007d, 0xfffffffd, 128}}));
}

}  // namespace
}  // namespace shoat::repro
