#include <functional>

#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

// A double has over twice the digits of a float, so rounding through one changes nothing.
template <class Operation>
void expect_like_host_operator(std::string_view sign) {
  Patterns patterns;
  for (const Scalar type : floating_scalars) {
    const Function function(sign, std::vector(2, OperandType{ElementType{type}}), {});
    for (int i = 0; i < 5000; ++i) {
      const Bits a = patterns.next(type);
      const Bits b = patterns.next(type);
      const double expected = Operation{}(to_double(type, a), to_double(type, b));
      const Exact exact = first_lane(function, a, b);
      ASSERT_EQ(std::isnan(exact.value), std::isnan(expected));
      ASSERT_TRUE(std::isnan(expected) || exact.bits == from_double(type, expected))
          << to_hex(type, a) << sign << to_hex(type, b);
    }
  }
}

TEST(Operators, FloatingArithmeticAgreesWithTheHost) {
  expect_like_host_operator<std::plus<>>("+");
  expect_like_host_operator<std::minus<>>("-");
  expect_like_host_operator<std::multiplies<>>("*");
  expect_like_host_operator<std::divides<>>("/");
}

TEST(Operators, OnIntegers) {
  expect_outcomes({
      {"+ char 127 char 1", "128"},
      {"+ char2 127 1 char 1", "-128 2"},
      {"+ int2 2147483647 1 int 1", "? 2"},
      {"- uint 0 uint 1", "4294967295"},
      {"- long -9223372036854775808 int 1", "?"},
      {"* ushort 65535 ushort 65535", "?"},
      {"* ulong 0xffffffffffffffff ulong 0xffffffffffffffff", "1"},
      {"* long -3 uint 2", "-6"},
      {"- int2 -2147483648 5", "? -5"},
      {"+ uchar 200", "200"},
      {"/ int3 -7 1 -2147483648 int3 2 0 -1", "-3 ? ?"},
      {"% char3 -7 1 -128 char3 2 0 -1", "-1 ? ?"},
      {"/ char -128 char -1", "128"},
      {"& char -1 uint 0xf00", "3840"},
      {"| int 12 int 6", "14"},
      {"^ int 12 int 6", "10"},
      {"~ uchar 0", "-1"},
      {"~ uchar2 0 1", "255 254"},
      {"<< uchar 1 uchar 9", "512"},
      {"<< uchar2 1 255 int 9", "2 254"},
      {"<< int 1 long -1", "-2147483648"},
      {">> long2 -8 8 long2 65 2", "-4 2"},
      {">> uint 0x80000000 int 31", "1"},
  });
}

TEST(Operators, TestsAndChoices) {
  expect_outcomes({
      {"< int -1 uint 1", "0"},
      {"< int -1 long 1", "1"},
      {"== int 16777217 float 16777216", "1"},
      {"<= uchar3 1 2 255 uchar 2", "-1 -1 0"},
      {"> char3 -1 2 3 char 2", "0 0 -1"},
      {">= double3 nan 2 1 int 2", "0 -1 0"},
      {"!= float nan float nan", "1"},
      {"! float3 -0 nan 1", "-1 0 0"},
      {"! long 0x100000000", "0"},
      {"&& float 0.5 int 2", "1"},
      {"&& int2 1 0 int 2", "-1 0"},
      {"|| int2 1 0 int 0", "-1 0"},
      {"?: int 1 int 3 float 4.5", "3"},
      {"?: long 0x100000000 int 3 int 4", "3"},
      {"?: int2 1 -1 float 3 float 4", "4 3"},
      {"?: int 1 int2 1 2 int2 3 4", "1 2"},
      {"- float2 0 -2", "-0 2"},
  });
}

TEST(Operators, TypesFollowTheUsualConversions) {
  expect_types({
      {"+ char ushort", "int <- char ushort"},
      {"+ long uint", "long <- long uint"},
      {"* half ulong", "half <- half ulong"},
      {"* float4 int", "float4 <- float4 int"},
      {"+ uchar 300", "int <- uchar int"},
      {"+ uchar4 1", "uchar4 <- uchar4 uchar"},
      {"* int 0.5", "float <- int float"},
      {"* 0.5 double2", "double2 <- double double2"},
      {"< double double", "int <- double double"},
      {"< half4 1", "short4 <- half4 half"},
      {"<< char long", "int <- char long"},
      {"<< 1 ulong2", "ulong2 <- ulong ulong2"},
      {"?: char4 1 2", "char4 <- char4 char char"},
      {"?: long2 1.0 2", "double2 <- long2 double double"},
  });
  for (const std::string_view use :
       {"+ int4 uint", "+ float4 double", "+ int4 float4", "+ int2 int4", "* int4 0.5", "% float 2",
        "~ 1.0", "<< int int4", "<< int float", "?: float 1 2", "?: int4 double4 0",
        "?: int4 int2 0"}) {
    EXPECT_THROW(function_of(use), Error) << use;
  }
}

}  // namespace
}  // namespace shoat::reference
