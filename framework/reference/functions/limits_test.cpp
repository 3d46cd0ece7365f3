#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

void expect_limits(Cases cases, const Arithmetic& arithmetic = {}) {
  constexpr std::array kinds{"correct", "", "allowance", "none"};
  for (const auto& [use, expected] : cases) {
    const Limit limit = function_of(use).limit(arithmetic);
    const std::string shown = limit.kind == Limit::Kind::ulp
                                  ? testing::PrintToString(limit.ulp)
                                  : kinds[static_cast<std::size_t>(limit.kind)];
    EXPECT_EQ(shown, expected) << use;
  }
}

TEST(Limits, DependOnTypeAndWidth) {
  expect_limits({
      {"sin float4", "4"},
      {"sin half", "2"},
      {"tan half", "2.5"},
      {"pow double double", "16"},
      {"/ float float", "2.5"},
      {"/ double double", "correct"},
      {"/ half int", "1"},
      {"/ int int", "correct"},
      {"sqrt double", "correct"},
      {"convert_float long", "correct"},
      {"length float4", "4.75"},
      {"distance double3 double3", "11.5"},
      {"normalize half2", "3"},
      {"dot float2 float2", "allowance"},
      {"half_exp float", "8192"},
      {"native_exp float", "none"},
      {"lgamma float", "none"},
      {"lgamma_r.stored float", "correct"},
      {"mad float float float", "correct"},
      {"mad double double double", "none"},
  });
}

TEST(Limits, DependOnProfileAndOptions) {
  expect_limits({{"/ float float", "3"},
                 {"log1p float", "4"},
                 {"log1p double", "2"},
                 {"pow half half", "5"},
                 {"length float4", "none"},
                 {"mad float float float", "none"}},
                {.embedded_profile = true});
  expect_limits({{"/ float float", "correct"},
                 {"sqrt float", "correct"},
                 {"rsqrt float", "2"},
                 {"sqrt half", "1.5"}},
                {.exact_float_divide_and_sqrt = true});
  expect_limits({{"acos float", "4096"},
                 {"tan float", "none"},
                 {"sin float", "allowance"},
                 {"log float", "3"},
                 {"erf float", "16"},
                 {"erf double", "none"},
                 {"/ double double", "none"},
                 {"floor double", "correct"}},
                {.unsafe_math = true});
}

TEST(Limits, UnsafeMathHasDomainsAndNoEdgeCases) {
  const Arithmetic unsafe{.unsafe_math = true};
  expect_outcomes({{"cos float2 0 3.2", "1~ ?"},
                   {"sinpi float2 0.5 1.5", "1~ ?"},
                   {"log2 float4 2 4 0 -1", "1~ 2 ? ?"},
                   {"exp float2 0 100", "1~ ?"},
                   {"/ float3 1 2 2 float3 0x1p100 0x1p100 4", "7.888609e-31 ? 0.5"},
                   {"erf float2 0 nan", "0 ?"},
                   {"sin double 0", "0"}},
                  unsafe);
  EXPECT_EQ(exact_of("sin float 1", unsafe).allowance, 0x1p-11L);
  EXPECT_EQ(exact_of("log float 1", unsafe).allowance, 0x1p-21L);
  EXPECT_EQ(exact_of("exp2 float -10.75", unsafe).allowance, (3 + 21) * 0x1p-34L);
}

TEST(Limits, ADeviceMayRoundTowardZero) {
  expect_outcomes({{"+ float 16777216 float 3", "16777218"},
                   {"* half 300 half 300", "65504"},
                   {"convert_float int 16777219", "16777218"},
                   {"convert_float_rte int 16777219", "16777220"},
                   {"fdim float 16777216 float -3", "16777218|16777220"}},
                  with_freedom({.rounds_to_zero = true}));
}

}  // namespace
}  // namespace shoat::reference
