#include <CL/cl_half.h>

#include <bit>
#include <cfenv>

#include "base/float_environment.h"
#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

struct Mode {
  std::string suffix;
  int host;
  cl_half_rounding_mode half;
};

const std::array<Mode, 5> modes{{{"", FE_TONEAREST, CL_HALF_RTE},
                                 {"_rte", FE_TONEAREST, CL_HALF_RTE},
                                 {"_rtz", FE_TOWARDZERO, CL_HALF_RTZ},
                                 {"_rtp", FE_UPWARD, CL_HALF_RTP},
                                 {"_rtn", FE_DOWNWARD, CL_HALF_RTN}}};

Bits host_conversion(Scalar to, Real number, const Mode& mode) {
  const DefaultFloatEnvironment restore;
  std::fesetround(mode.host);
  const volatile Real given = number;
  const volatile auto as_float = static_cast<float>(given);
  const volatile auto as_double = static_cast<double>(given);
  if (to == Scalar::f32) return std::bit_cast<std::uint32_t>(+as_float);
  // An integer that a double cannot hold is far beyond any half.
  return to == Scalar::f64 ? std::bit_cast<Bits>(+as_double)
                           : cl_half_from_double(as_double, mode.half);
}

void expect_like_host_conversion(Scalar from, Scalar to, const Mode& mode) {
  const std::string name = "convert_" + std::string(name_of(to)) + mode.suffix;
  const Function function(name, std::array{OperandType{ElementType{from}}}, {});
  Patterns patterns;
  for (int i = 0; i < 2000; ++i) {
    const Bits bits = patterns.next(from);
    const Real number = number_of(from, bits);
    if (std::isnan(number)) continue;
    const Exact exact = first_lane(function, bits);
    ASSERT_EQ(exact.bits, host_conversion(to, number, mode)) << name << " " << to_hex(from, bits);
    ASSERT_EQ(exact.value, number);
  }
}

TEST(Conversion, ToFloatingTypesAgreesWithTheHostInEachMode) {
  for (std::size_t from = 0; from < scalar_facts.size(); ++from) {
    for (const Scalar to : floating_scalars) {
      for (const Mode& mode : modes) expect_like_host_conversion(Scalar(from), to, mode);
    }
  }
}

TEST(Conversion, ToFloatingTypesAtTheEndsOfTheirRange) {
  expect_outcomes({
      {"convert_half4 float4 65519 65520 0x1p-25 0x1.000002p-25", "65504 inf 0 6e-08"},
      {"convert_half2_rtp float2 1e-30 -1e30", "6e-08 -65504"},
      {"convert_half2_rtz float2 inf nan", "inf! nan!"},
  });
}

TEST(Conversion, ToIntegers) {
  expect_outcomes({
      {"convert_int4 float4 1.5 -1.5 2.5 -0.5", "1 -1 2 0"},
      {"convert_int4_rte float4 1.5 -1.5 2.5 -0.5", "2 -2 2 0"},
      {"convert_int4_rtp float4 1.5 -1.5 2.5 -0.5", "2 -1 3 0"},
      {"convert_int4_rtn float4 1.5 -1.5 2.5 -0.5", "1 -2 2 -1"},
      {"convert_int4 float4 0x1p31 -0x1p31 nan inf", "? -2147483648 ? ?"},
      {"convert_uchar3 half3 255 255.5 -0.5", "255 ? ?"},
      {"convert_char4_sat_rte float4 127.5 -inf nan -127.5", "127 -128 0 -128"},
      {"convert_long2_sat double2 0x1p63 -0x1p63", "9223372036854775807 -9223372036854775808"},
      {"convert_ulong2 double2 0x1p64 0x1.8p63", "? 13835058055282163712"},
      {"convert_char2 int2 200 -129", "-56 127"},
      {"convert_ulong char -1", "18446744073709551615"},
      {"convert_uchar3_sat long3 -1 7 300", "0 7 255"},
      {"convert_long_sat_rtp ulong 0xffffffffffffffff", "9223372036854775807"},
      {"as_int2 float2 1 -0", "1065353216 -2147483648"},
      {"as_half ushort 0x3c00", "1"},
  });
}

}  // namespace
}  // namespace shoat::reference
