#include "plan/literal.h"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace shoat {
namespace {

TEST(Literal, ReadsIntegersInThreeBases) {
  EXPECT_EQ(parse_literal(Scalar::i32, "+12"), 12);
  EXPECT_EQ(parse_literal(Scalar::i32, "012"), 10);
  EXPECT_EQ(parse_literal(Scalar::i32, "0X1f"), 31);
  EXPECT_EQ(parse_literal(Scalar::u64, "7UL"), 7);
}

TEST(Literal, WrapsIntegersToTheirType) {
  EXPECT_EQ(parse_literal(Scalar::i8, "0xdead"), 0xad);
  EXPECT_EQ(parse_literal(Scalar::u16, "-1"), 0xffff);
  EXPECT_EQ(parse_literal(Scalar::i64, "-9223372036854775808"), Bits{1} << 63);
  EXPECT_EQ(parse_literal(Scalar::u64, "18446744073709551617"), 1);
}

TEST(Literal, RefusesWhatIsNotANumber) {
  for (const char* text : {"", "-", "08", "0x", "1.0", "1e3", "--1", "1x", "nan", "1uu"}) {
    EXPECT_EQ(parse_literal(Scalar::i32, text), std::nullopt) << text;
  }
  for (const char* text : {"", ".", "f", "1e", "1.2.3", "--1", "-+1", "nan(1)", "infinit", "0xp1",
                           "0x1p+-1", "0x-1", "1ff"}) {
    EXPECT_EQ(parse_literal(Scalar::f32, text), std::nullopt) << text;
  }
}

TEST(Literal, ReadsFloatsAsCWritesThem) {
  for (const char* text : {"1.5", "1.5f", "+15E-1F", ".15e1", "0x1.8p0", "0x3p-1f", "0X1.8"}) {
    EXPECT_EQ(parse_literal(Scalar::f32, text), 0x3fc00000) << text;
  }
  EXPECT_EQ(parse_literal(Scalar::f32, "0x1f"), parse_literal(Scalar::f32, "31"));
  EXPECT_EQ(parse_literal(Scalar::f32, "010"), parse_literal(Scalar::f32, "10."));
  EXPECT_EQ(parse_literal(Scalar::f32, "-InFiNiTy"), 0xff800000);
  EXPECT_EQ(parse_literal(Scalar::f16, "NaN"), 0x7e00);
}

TEST(Literal, RoundsBeyondTheRangeToInfinityAndZero) {
  EXPECT_EQ(parse_literal(Scalar::f32, "1e39"), 0x7f800000);
  EXPECT_EQ(parse_literal(Scalar::f32, "-1e-60"), 0x80000000);
  EXPECT_EQ(parse_literal(Scalar::f32, "1e-45"), 1);
  EXPECT_EQ(parse_literal(Scalar::f64, "5e-324"), 1);
  EXPECT_EQ(parse_literal(Scalar::f16, "0xdeadp1"), 0x7c00);
  EXPECT_EQ(parse_literal(Scalar::f16, "65519.99"), 0x7bff);
  EXPECT_EQ(parse_literal(Scalar::f16, "65520"), 0x7c00);
  EXPECT_EQ(parse_literal(Scalar::f16, "6e-8"), 1);
}

TEST(Literal, RoundsOnlyOnce) {
  // Each is a hair from a midpoint, closer than a double can tell.
  EXPECT_EQ(parse_literal(Scalar::f32, "1.0000000596046447753906250001"), 0x3f800001);
  EXPECT_EQ(parse_literal(Scalar::f16, "1.00048828125"), 0x3c00);
  EXPECT_EQ(parse_literal(Scalar::f16, "1.00048828125000000000001"), 0x3c01);
  EXPECT_EQ(parse_literal(Scalar::f16, "1.00146484375"), 0x3c02);
  EXPECT_EQ(parse_literal(Scalar::f16, "1.00146484374999999999999"), 0x3c01);
}

TEST(Literal, EveryMidpointOfHalvesRoundsToEven) {
  for (Bits low = 0; low < 0x7bff; ++low) {
    const double middle = (to_double(Scalar::f16, low) + to_double(Scalar::f16, low + 1)) / 2;
    ASSERT_EQ(parse_literal(Scalar::f16, fmt::format("{:a}", middle)), low + low % 2) << middle;
  }
}

TEST(Literal, CountsNeitherWrapNorGoNegative) {
  EXPECT_EQ(parse_count("18446744073709551615"), ~Bits{0});
  EXPECT_EQ(parse_count("18446744073709551616"), std::nullopt);
  EXPECT_EQ(parse_count("-1"), std::nullopt);
}

RC_GTEST_PROP(Literal, RoundsHexFloatsToNearest, ()) {
  const auto digits = rc::gen::nonEmpty(
      rc::gen::container<std::string>(rc::gen::elementOf(std::string("00018f7"))));
  const std::string text =
      fmt::format("0x{}.{}p{}", (*digits).substr(0, 3), (*digits).substr(0, 13),
                  *rc::gen::resize(100, rc::gen::inRange(-170, 140)));
  const long double exact = std::strtold(text.c_str(), nullptr);
  RC_ASSERT(to_double(Scalar::f32, parse_literal(Scalar::f32, text).value()) ==
            static_cast<float>(exact));
  RC_ASSERT(to_double(Scalar::f64, parse_literal(Scalar::f64, text).value()) ==
            static_cast<double>(exact));
}

RC_GTEST_PROP(Literal, ReadsBackWhatIsPrinted, ()) {
  const auto scalar = static_cast<Scalar>(*rc::gen::resize(100, rc::gen::inRange(0, 11)));
  const Bits bits = *rc::gen::resize(100, rc::gen::arbitrary<Bits>()) & all_bits(scalar);
  RC_PRE(!is_float(scalar) || !std::isnan(to_double(scalar, bits)));
  RC_ASSERT(parse_literal(scalar, to_decimal(scalar, bits)).value() == bits);
}

}  // namespace
}  // namespace shoat
