#include "reference/memo.h"

#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

constexpr Bits one_bits = 0x3f800000;
constexpr Bits four_bits = 0x40800000;

std::vector<Bits> remembered(Memo& memo, const Function& function, std::size_t element,
                             const std::vector<Lanes>& operands,
                             const Arithmetic& arithmetic = {}) {
  std::vector<Exact> out(function.result().lanes);
  memo.evaluate(function, operands, arithmetic, element, out);
  std::vector<Bits> bits(out.size());
  std::ranges::transform(out, bits.begin(), &Exact::bits);
  return bits;
}

TEST(Memo, AnswersForAnotherWidthWithoutComputing) {
  Memo memo;
  const std::vector<Bits> roots =
      remembered(memo, function_of("sqrt float2"), 0, {{one_bits, four_bits}});
  // Another function shows where the answer came from.
  EXPECT_EQ(remembered(memo, function_of("fabs float"), 1, {{four_bits}}), std::vector{roots[1]});
}

TEST(Memo, ComputesAgainWhenAnyOperandOfAnyLaneDiffers) {
  Memo memo;
  const Function least = function_of("fmin float2 float2");
  remembered(memo, least, 0, {{four_bits, four_bits}, {four_bits, four_bits}});
  EXPECT_EQ(remembered(memo, least, 0, {{four_bits, four_bits}, {four_bits, one_bits}}),
            (std::vector{four_bits, one_bits}));
}

TEST(Memo, TakesAScalarOperandForEveryLane) {
  Memo memo;
  remembered(memo, function_of("fmax float2 float2"), 0, {{0, 0}, {one_bits, 0}});
  EXPECT_EQ(remembered(memo, function_of("fmax float2 float"), 0, {{0, 0}, {one_bits, 0}}),
            (std::vector{one_bits, one_bits}));
}

TEST(Memos, AreSharedOnlyWhereTheResultsAreTheSame) {
  Memos memos;
  const auto memo_of = [&](std::string_view use, const Arithmetic& arithmetic = {}) {
    return memos.memo_for(function_of(use), arithmetic);
  };
  const std::shared_ptr<Memo> sine = memo_of("sin float");
  EXPECT_EQ(memo_of("sin float16"), sine);
  EXPECT_NE(memo_of("sin double"), sine);
  EXPECT_NE(memo_of("sin float", {.unsafe_math = true}), sine);
  EXPECT_NE(memo_of("isnan float"), memo_of("isnan float2"));
  EXPECT_EQ(memo_of("length float2"), nullptr);
}

}  // namespace
}  // namespace shoat::reference
