// The integer and the relational functions.

#include <algorithm>
#include <bit>
#include <limits>

#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

template <class T, class Twice>
void expect_like_the_host(Scalar type) {
  using Unsigned = std::make_unsigned_t<T>;
  constexpr int size = 8 * sizeof(T);
  const auto saturate = [](auto x) {
    return std::clamp<decltype(x)>(x, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
  };
  const auto check = [&](std::string_view name, std::size_t arity, auto host) {
    const Function function(name, std::vector(arity, OperandType{ElementType{type}}), {});
    Patterns patterns;
    for (int i = 0; i < 1000; ++i) {
      const std::array in{patterns.next(type), patterns.next(type), patterns.next(type)};
      ASSERT_EQ(first_lane(function, in[0], in[1], in[2]).bits,
                Unsigned(host(Twice(T(in[0])), Twice(T(in[1])), Twice(T(in[2])))))
          << name << " " << name_of(type) << " " << in[0] << " " << in[1] << " " << in[2];
    }
  };
  check("abs", 1, [](Twice a, Twice, Twice) { return a > 0 ? a : -a; });
  check("abs_diff", 2, [](Twice a, Twice b, Twice) { return a > b ? a - b : b - a; });
  check("add_sat", 2, [&](Twice a, Twice b, Twice) { return saturate(a + b); });
  check("sub_sat", 2, [&](Twice a, Twice b, Twice) {
    return std::is_unsigned_v<T> && b > a ? 0 : saturate(a - b);
  });
  check("hadd", 2, [](Twice a, Twice b, Twice) { return (a >> 1) + (b >> 1) + (a & b & 1); });
  check("rhadd", 2, [](Twice a, Twice b, Twice) { return (a >> 1) + (b >> 1) + ((a | b) & 1); });
  check("mul_hi", 2, [](Twice a, Twice b, Twice) { return a * b >> size; });
  check("mad_hi", 3, [](Twice a, Twice b, Twice c) { return (a * b >> size) + c; });
  check("mad_sat", 3, [&](Twice a, Twice b, Twice c) { return saturate(a * b + c); });
  check("max", 2, [](Twice a, Twice b, Twice) { return std::max(a, b); });
  check("min", 2, [](Twice a, Twice b, Twice) { return std::min(a, b); });
  check("clz", 1, [](Twice a, Twice, Twice) { return std::countl_zero(Unsigned(a)); });
  check("ctz", 1, [](Twice a, Twice, Twice) { return std::countr_zero(Unsigned(a)); });
  check("popcount", 1, [](Twice a, Twice, Twice) { return std::popcount(Unsigned(a)); });
  check("rotate", 2, [](Twice a, Twice b, Twice) { return std::rotl(Unsigned(a), int(b & 63)); });
}

TEST(Integer, FunctionsAgreeWithTheHost) {
  __extension__ using Signed128 = __int128;
  __extension__ using Unsigned128 = unsigned __int128;
  expect_like_the_host<std::int8_t, std::int64_t>(Scalar::i8);
  expect_like_the_host<std::uint8_t, std::uint64_t>(Scalar::u8);
  expect_like_the_host<std::int16_t, std::int64_t>(Scalar::i16);
  expect_like_the_host<std::uint16_t, std::uint64_t>(Scalar::u16);
  expect_like_the_host<std::int32_t, std::int64_t>(Scalar::i32);
  expect_like_the_host<std::uint32_t, std::uint64_t>(Scalar::u32);
  expect_like_the_host<std::int64_t, Signed128>(Scalar::i64);
  expect_like_the_host<std::uint64_t, Unsigned128>(Scalar::u64);
}

TEST(Integer, RangesAndHalves) {
  expect_outcomes({
      {"mul24 int4 -8388608 -8388609 8388607 8388608 int4 2 2 2 2", "-16777216 ? 16777214 ?"},
      {"mad24 uint2 2 2 uint2 16777215 16777216 uint2 1 1", "33554431 ?"},
      {"mul24 uint 0x10001 uint 0x10000", "65536"},
      {"clamp char3 -9 0 9 char -2 char 3", "-2 0 3"},
      {"clamp uint 1 uint 3 uint 2", "?"},
      {"upsample char -1 uchar 2", "-254"},
      {"upsample uint 1 uint 2", "4294967298"},
  });
}

TEST(Relational, TruthIsOneForScalarsAndAllBitsForVectors) {
  expect_outcomes({
      {"isless double 1 double 2", "1"},
      {"isless double3 1 2 nan double3 2 2 2", "-1 0 0"},
      {"islessequal float3 1 2 3 float3 2 2 2", "-1 -1 0"},
      {"isgreater float3 1 2 3 float3 2 2 2", "0 0 -1"},
      {"isgreaterequal float3 1 2 3 float3 2 2 2", "0 -1 -1"},
      {"isequal half2 0 nan half2 -0 nan", "-1 0"},
      {"isnotequal half2 0 nan half2 -0 nan", "0 -1"},
      {"islessgreater float3 1 2 nan float3 2 2 2", "-1 0 0"},
      {"isordered float2 1 1 float2 1 nan", "-1 0"},
      {"isunordered float2 1 1 float2 1 nan", "0 -1"},
      {"isfinite half3 1 inf nan", "-1 0 0"},
      {"isinf half3 1 -inf nan", "0 -1 0"},
      {"isnan half3 1 inf nan", "0 0 -1"},
      {"isnormal half4 0x1p-14 0x1p-15 0 inf", "-1 0 0 0"},
      {"signbit float3 -0 1 -nan", "-1 0 -1"},
      {"any char3 1 2 -1", "1"},
      {"any int 1", "0"},
      {"all long2 -1 1", "0"},
      {"all short3 -1 -2 -3", "1"},
  });
}

TEST(Relational, SelectionsAndShuffles) {
  expect_outcomes({
      {"select float 1 float 2 int 1", "2"},
      {"select float2 1 1 float2 2 2 int2 1 -8", "1 2"},
      {"bitselect uchar 0xf0 uchar 0x0f uchar 0x3c", "204"},
      {"bitselect float 3 float -1 float -0", "-3"},
      {"shuffle float2 5 6 uint4 1 0 3 4294967294", "6 5 6 5"},
      {"shuffle2 char2 5 6 char2 7 8 uchar4 3 2 1 4", "8 7 6 5"},
  });
}

}  // namespace
}  // namespace shoat::reference
