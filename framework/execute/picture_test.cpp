#include "execute/picture.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace shoat {
namespace {

ImageShape image_shape(std::string_view order, std::string_view type, std::size_t width = 1,
                       std::size_t height = 1) {
  return {*std::ranges::find(image_kinds(), "2d", &ImageKind::name),
          {width, height, 1},
          *std::ranges::find(channel_orders(), order, &ChannelOrder::name),
          *std::ranges::find(channel_types(), type, &ChannelType::name)};
}

Expectation repeating(std::string_view type_name, const std::vector<Bits>& values) {
  const ElementType type = parse_element_type(type_name).value_or(ElementType{});
  ScalarList list(type.scalar);
  for (const Bits bits : values) list.append(bits);
  return {{type, 1, list}};
}

// The colour that the picture gives to the only pixel of an image.
std::string colour_of(std::string_view order, std::string_view channel_type,
                      std::string_view element_type, const std::vector<Bits>& values) {
  const Expectation expectation = repeating(element_type, values);
  std::vector<std::byte> actual(expectation.type.size());
  std::memcpy(actual.data(), expectation.list()->data(),
              values.size() * size_of(expectation.type.scalar));
  const Picture picture = picture_of(image_shape(order, channel_type), expectation, actual, {true});
  EXPECT_EQ(picture.expected, picture.actual);
  return picture.actual;
}

TEST(Picture, FollowsTheChannelOrder) {
  EXPECT_EQ(colour_of("RGBA", "UNORM_INT8", "uchar4", {1, 2, 3, 255}), "010203ff");
  EXPECT_EQ(colour_of("BGRA", "UNORM_INT8", "uchar4", {1, 2, 3, 255}), "030201ff");
  EXPECT_EQ(colour_of("ARGB", "UNORM_INT8", "uchar4", {0, 1, 2, 3}), "01020380");
  EXPECT_EQ(colour_of("ABGR", "UNORM_INT8", "uchar4", {0, 1, 2, 3}), "03020180");
  EXPECT_EQ(colour_of("sBGRA", "UNORM_INT8", "uchar4", {1, 2, 3, 255}), "030201ff");
  EXPECT_EQ(colour_of("RG", "UNORM_INT8", "uchar2", {1, 2}), "010200ff");
  EXPECT_EQ(colour_of("RA", "UNORM_INT8", "uchar2", {1, 0}), "01000080");
  EXPECT_EQ(colour_of("A", "UNORM_INT8", "uchar", {9}), "090909ff");
}

TEST(Picture, UnpacksPackedTypes) {
  EXPECT_EQ(colour_of("RGB", "UNORM_SHORT_565", "ushort", {0xf800}), "ff0000ff");
  EXPECT_EQ(colour_of("RGB", "UNORM_SHORT_565", "ushort", {0x07e0}), "00ff00ff");
  EXPECT_EQ(colour_of("RGB", "UNORM_SHORT_555", "ushort", {0xfc1f}), "ff00ffff");
  EXPECT_EQ(colour_of("RGBx", "UNORM_INT_101010", "uint", {0xc00ffc00}), "00ff00ff");
  EXPECT_EQ(colour_of("RGBA", "UNORM_INT_101010_2", "uint", {0xffc00003}), "ff0000ff");
  EXPECT_EQ(colour_of("RGBA", "UNORM_INT_101010_2", "uint", {0x00000ffc}), "0000ff80");
}

TEST(Picture, SpreadsNumbersOverTheShades) {
  EXPECT_EQ(colour_of("RG", "SIGNED_INT8", "char2", {0x80, 0x7f}), "00ff00ff");
  EXPECT_EQ(colour_of("RG", "UNSIGNED_INT32", "uint2", {0xffffffff, 0x33333333}), "ff3300ff");
  EXPECT_EQ(colour_of("RG", "HALF_FLOAT", "half2", {0x3c00, 0x4500}), "33ff00ff");      // 1 and 5.
  EXPECT_EQ(colour_of("RG", "FLOAT", "float2", {0x7fc00000, 0x7f800000}), "00ff00ff");  // NaN, inf.
}

TEST(Picture, ALargeImageShrinksAndKeepsItsOnlyWrongPixel) {
  for (const auto& [width, height] :
       {std::pair<std::size_t, std::size_t>{1000, 333}, {65, 1}, {1, 4097}, {64, 64}}) {
    std::vector<std::byte> actual(width * height);
    std::vector<bool> is_wrong(actual.size());
    actual.back() = std::byte{0xff};
    is_wrong.back() = true;
    const Picture picture = picture_of(image_shape("R", "UNORM_INT8", width, height),
                                       repeating("uchar", {0}), actual, is_wrong);
    EXPECT_LE(std::max(picture.width, picture.height), 64);
    EXPECT_GE(picture.width * picture.step, width);
    EXPECT_EQ(picture.wrong, std::string(picture.width * picture.height - 1, '0') + "1");
    EXPECT_EQ(picture.actual.size(), picture.wrong.size() * 8);
    EXPECT_TRUE(picture.actual.ends_with("000000ffffffffff"));
    EXPECT_TRUE(picture.expected.ends_with("000000ff000000ff"));
  }
}

}  // namespace
}  // namespace shoat
