#include <set>

#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

std::string hint_for(std::string_view use) {
  try {
    function_of(use);
  } catch (const Error& error) {
    return error.diagnostic().hint;
  }
  return "accepted";
}

TEST(Function, TypesFollowTheOperands) {
  expect_types({
      {"fmax float4 float", "float4 <- float4 float"},
      {"ldexp half2 3", "half2 <- half2 int"},
      {"step 1 double8", "double8 <- double double8"},
      {"pown 2 int3", "float3 <- float int3"},
      {"ilogb double4", "int4 <- double4"},
      {"abs char16", "uchar16 <- char16"},
      {"upsample short2 ushort2", "int2 <- short2 ushort2"},
      {"nan ulong2", "double2 <- ulong2"},
      {"isnan half", "int <- half"},
      {"isnan half2", "short2 <- half2"},
      {"dot float3 float3", "float <- float3 float3"},
      {"any long4", "int <- long4"},
      {"select half2 half2 ushort2", "half2 <- half2 half2 ushort2"},
      {"shuffle double2 ulong8", "double8 <- double2 ulong8"},
      {"max 1 2", "int <- int int"},
      {"max 1 2.0", "float <- float float"},
      {"sin 1", "float <- float"},
      {"as_float 1", "float <- uint"},
      {"vload_half half3", "float3 <- half3"},
      {"vstore_half_rtn double8", "half8 <- double8"},
      {"convert_char2_sat_rtn 1.5", "char2 <- float"},
  });
}

TEST(Function, WhatIsWantedSettlesOnlyLiterals) {
  expect_types({{"sin 1", "double4 <- double"},
                {"nan 0", "double4 <- ulong"},
                {"/ 1 3.0", "double4 <- double double"},
                {"sin float", "float <- float"},
                {"& 1 3", "int <- int int"},
                {"shuffle double2 1", "double4 <- double2 ulong"}},
               "double4");
}

TEST(Function, RefusesTypesThatDoNotFit) {
  for (const std::string_view use : {"sin int",
                                     "half_sin double",
                                     "fmax float float4",
                                     "pow float4 float",
                                     "pown float4 int",
                                     "pown float 1.5",
                                     "clz float",
                                     "mul24 long long",
                                     "upsample long ulong",
                                     "nan uchar",
                                     "any uint4",
                                     "cross float2 float2",
                                     "length float8",
                                     "fast_length double2",
                                     "select float float long",
                                     "shuffle float3 uint4",
                                     "shuffle float4 int4",
                                     "shuffle2 int2 int4 uint4",
                                     "convert_int4 float2",
                                     "as_int double",
                                     "vload_half float",
                                     "vstore_half int",
                                     "as_int2 float"}) {
    EXPECT_NE(types_of(use).find("cannot take"), std::string::npos) << use;
  }
}

TEST(Function, ErrorsSayWhatToWrite) {
  expect_types({{"sqroot float", "unknown function 'sqroot'"},
                {"convert_float_sat int", "unknown function 'convert_float_sat'"},
                {"pow float", "'pow' takes 2 operands, not 1"},
                {"fmax int4 1.0", "'fmax' cannot take (int4, a floating literal)"}});
  EXPECT_EQ(hint_for("sqroot float"), "did you mean 'sqrt'?");
  EXPECT_EQ(hint_for("convert_int4_rtx float4"), "did you mean 'convert_int4_rte'?");
  EXPECT_LT(hint_for("zzzzzzzzzzzz float").size(), 100);
  EXPECT_EQ(hint_for("frexp float int"),
            "leave the pointer out: 'frexp.stored' gives what is stored there");
  EXPECT_EQ(hint_for("fmax int4 1.0"),
            "it takes (T, T or its scalar), where T is half, float or double, or a vector of one");
}

TEST(Function, TellsHowItMayBeEvaluated) {
  EXPECT_TRUE(function_of("select int4 int4 int4").is_lanewise());
  for (const std::string_view use : {"normalize float4", "all int4", "shuffle int4 uint4"}) {
    EXPECT_FALSE(function_of(use).is_lanewise()) << use;
  }
  EXPECT_TRUE(
      function_of("half_sin float").arithmetic_on({}).freedom(Scalar::f32).flushes_subnormals);
  EXPECT_EQ(function_of("sin half").arithmetic_on({}), Arithmetic{});
}

std::optional<Function> some_use_of(const std::string& name) {
  for (const std::string_view operands :
       {" 1", " 1 1", " 1 1 1", " float4 1", " float4 float4 1"}) {
    try {
      return function_of(name + std::string(operands), "float4");
    } catch (const Error&) {
      continue;
    }
  }
  return std::nullopt;
}

// A floating result with no row in the table of limits would throw something other than an Error.
TEST(Function, EveryBuiltInCanBeUsedAndHasALimit) {
  const std::vector<std::string> names = builtin_names();
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
  for (const std::string& name : names) EXPECT_TRUE(some_use_of(name)) << name;
  EXPECT_TRUE(contains(names, "convert_ulong16_sat_rtn"));
}

}  // namespace
}  // namespace shoat::reference
