// The geometric and the common functions.

#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

TEST(Geometric, SumsAreExact) {
  expect_outcomes({
      {"dot double3 1e100 1 -1e100 double3 1e100 3 1e100", "3~"},
      {"cross float4 1 2 3 9 float4 4 6 5 9", "-8~ 7~ -2~ 0|-0!"},
      {"distance double2 0x1.0000000000001p52 4 double2 0x1.0000000000004p52 0", "5"},
      {"length float2 0x3p120 0x4p120", "6.64614e+36"},
      {"length half -2", "2"},
      {"normalize double2 -0x3p-1070 0x4p-1070", "-0.6 0.8"},
      {"fast_length float2 3 4", "5"},
      {"fast_distance float2 4 6 float2 1 2", "5"},
      {"fast_normalize float2 3 4", "0.6 0.8"},
  });
  EXPECT_GT(exact_of("length double2 1 1e-300").value, 1);
  EXPECT_LT(exact_of("normalize double2 1 1e-300").value, 1);
}

TEST(Geometric, AllowancesFollowTheLargestOperand) {
  EXPECT_NEAR(double(exact_of("dot float2 1 2 float2 -8 1").allowance), 64 * 3 * 0x1p-23, 1e-30);
  EXPECT_NEAR(double(exact_of("cross half3 1 2 4 half3 1 1 1").allowance), 48 * 0x1p-10, 1e-6);
  // A product that underflows is still allowed its rounding.
  EXPECT_GE(exact_of("dot float 1e-30 float 1e-30").allowance, 1e-60L);
  EXPECT_EQ(outcome("dot float 2 float 3", {.embedded_profile = true}), "6");
}

TEST(Geometric, EdgeCases) {
  expect_outcomes({
      {"normalize float2 0 -0", "0! -0!"},
      {"normalize float2 1 nan", "nan! nan!"},
      {"normalize float3 -inf 5 -5", "-1 0 -0"},
      {"length float2 1 -inf", "inf!"},
      {"length float2 nan inf", "nan|inf!"},
      {"distance float inf float inf", "nan!"},
      {"distance float2 3e38 nan float2 -3e38 0", "nan|inf!"},
      {"distance float2 3e38 nan float2 3e38 0", "nan!"},
      {"fast_normalize float2 0 -0", "0 -0"},
  });
}

TEST(Geometric, NothingIsPromisedWhereAnIntermediateFails) {
  expect_outcomes({
      {"dot float2 1e30 1e30 float2 1e30 -1e30", "?"},
      {"dot float nan float 1", "?"},
      {"cross half3 300 300 1 half3 300 300 1", "0~ 0~ ?"},
      {"fast_length float 1e20", "?"},
      {"fast_distance float 1e-20 float 0", "?"},
      {"fast_normalize float2 1 inf", "? ?"},
      {"fast_length float2 2e-19 1e-20", "2.0024984e-19"},
      {"distance float 0x1.8p-126 float 0x1p-126", "5.877472e-39"},
  });
  expect_outcomes({{"fast_length float2 2e-19 1e-20", "?"},
                   {"distance float 0x1.8p-126 float 0x1p-126", "?"},
                   {"fast_normalize float2 1 1e-20", "1 1e-20|0"}},
                  with_freedom({.flushes_subnormals = true}));
}

TEST(Common, ValuesAndUndefinedRegions) {
  expect_outcomes({
      {"clamp float4 -5 1.5 7 nan float 1 float 2", "1 1.5 2 1"},
      {"clamp float 1 float 3 float 2", "?"},
      {"clamp float -0 float 0 float 1", "-0|0!"},
      {"max float4 1 3 inf nan float 2", "2 3 ? ?"},
      {"min half2 1 3 half 2", "1 2"},
      {"step float 2 float4 1 2 3 nan", "0! 1 1 1"},
      {"sign float4 -3 -0 nan 1e-45", "-1 -0! 0|-0! 1"},
      {"mix float 2 float 10 float 0.25", "4~"},
      {"mix double 2 double 10 double 0.25", "4"},
      {"mix float 2 float 10 float 1.5", "?"},
      {"mix float -3e38 float 3e38 float 0.5", "?"},
      {"smoothstep float 1 float 5 float4 0 2 9 nan", "0~ 0.15625~ 1~ ?"},
      {"smoothstep float 1 float 1 float 1", "?"},
      {"smoothstep float -3e38 float 3e38 float 1", "?"},
  });
  EXPECT_EQ(exact_of("mix float 2 float 10 float 0.25").allowance, 1e-3L);
  EXPECT_EQ(exact_of("mix float 0x1p23 float 1 float 0.25").allowance, 3);
  EXPECT_EQ(exact_of("smoothstep float 1 float 5 float 2").allowance, 1e-5L);
}

}  // namespace
}  // namespace shoat::reference
