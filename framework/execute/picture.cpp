#include "execute/picture.h"

#include <CL/cl.h>
#include <fmt/core.h>

#include <cmath>

namespace shoat {
namespace {

// Red, green, blue and alpha; NaN for a channel that the image lacks.
using Channels = std::array<double, 4>;

constexpr Channels no_channels{NAN, NAN, NAN, NAN};

double number_at(const std::byte* pixel, std::size_t channel, const ChannelType& type) {
  Bits bits = 0;
  std::memcpy(&bits, pixel + channel * type.size, type.size);
  if (type.code == CL_FLOAT) return to_double(Scalar::f32, bits);
  if (type.code == CL_HALF_FLOAT) return to_double(Scalar::f16, bits);
  const double range = std::ldexp(1, 8 * type.size);
  const auto value = static_cast<double>(bits);
  const double with_sign = value >= range / 2 ? value - range : value;
  if (type.name.starts_with("UNORM")) return value / (range - 1);
  if (type.name.starts_with("SNORM")) return with_sign / (range / 2 - 1);
  return type.name.starts_with("SIGNED") ? with_sign : value;
}

Channels unpack(const std::byte* pixel, const ChannelType& type) {
  Bits bits = 0;
  std::memcpy(&bits, pixel, type.size);
  const int alpha = type.code == CL_UNORM_INT_101010_2 ? 2 : 0;
  const int outer = type.size == 4 ? 10 : 5;
  const int green = type.code == CL_UNORM_SHORT_565 ? 6 : outer;
  const auto field = [&](int shift, int width) {
    const Bits most = (Bits{1} << width) - 1;
    return static_cast<double>(bits >> shift & most) / static_cast<double>(most);
  };
  return {field(alpha + outer + green, outer), field(alpha + outer, green), field(alpha, outer),
          alpha != 0 ? field(0, alpha) : NAN};
}

Channels channels_of(const std::byte* pixel, const ImageShape& shape) {
  if (shape.type.packed) return unpack(pixel, shape.type);
  if (shape.order.channels == 1) {
    const double grey = number_at(pixel, 0, shape.type);
    return {grey, grey, grey, NAN};
  }
  Channels channels = no_channels;
  std::size_t position = 0;
  for (const char letter : shape.order.name) {
    const std::size_t channel = std::string_view("RGBA").find(letter);
    if (channel < channels.size()) channels[channel] = number_at(pixel, position++, shape.type);
  }
  return channels;
}

// Spreads the expected values over the shades, since integers and floats have no natural range.
class Shades {
 public:
  explicit Shades(const std::vector<Channels>& expected) {
    for (const Channels& pixel : expected) {
      for (const double value : pixel) {
        if (!std::isfinite(value)) continue;
        lowest_ = std::min(lowest_, value);
        highest_ = std::max(highest_, value);
      }
    }
  }

  std::string hex_of(const std::vector<Channels>& pixels) const {
    std::string hex;
    for (const auto& [red, green, blue, alpha] : pixels) {
      // Never quite transparent, so that the colour still shows.
      const int opacity = std::isnan(alpha) ? 255 : 128 + shade_of(alpha) / 2;
      hex += fmt::format("{:02x}{:02x}{:02x}{:02x}", shade_of(red), shade_of(green), shade_of(blue),
                         opacity);
    }
    return hex;
  }

 private:
  int shade_of(double value) const {
    if (std::isnan(value)) return 0;
    return static_cast<int>(
        std::lround(255 * std::clamp((value - lowest_) / (highest_ - lowest_), 0.0, 1.0)));
  }

  double lowest_ = 0;
  double highest_ = 1;
};

// For each pixel of `picture`, the image's pixel that it shows: a wrong one, if it covers any.
std::vector<std::size_t> choose_pixels(const ImageShape& shape, const Picture& picture,
                                       const std::vector<bool>& is_wrong) {
  std::vector<std::size_t> chosen(picture.width * picture.height, is_wrong.size());
  for (std::size_t pixel = 0; pixel < is_wrong.size(); ++pixel) {
    std::size_t& shown = chosen[pixel / shape.width() / picture.step * picture.width +
                                pixel % shape.width() / picture.step];
    if (shown == is_wrong.size() || (is_wrong[pixel] && !is_wrong[shown])) shown = pixel;
  }
  return chosen;
}

}  // namespace

Picture picture_of(const ImageShape& shape, const Expectation& expectation,
                   std::span<const std::byte> actual, const std::vector<bool>& is_wrong) {
  constexpr std::size_t longest_side = 64;
  const auto divided_up = [](std::size_t a, std::size_t b) { return (a + b - 1) / b; };
  Picture picture{.step = divided_up(std::max(shape.width(), shape.pixel_count() / shape.width()),
                                     longest_side)};
  picture.width = divided_up(shape.width(), picture.step);
  picture.height = divided_up(is_wrong.size() / shape.width(), picture.step);

  const ElementType& type = expectation.type;

  std::vector<std::byte> bytes(type.size());
  std::vector<Channels> expected;
  std::vector<Channels> found;
  for (const std::size_t pixel : choose_pixels(shape, picture, is_wrong)) {
    fill_elements(type, type.lanes, bytes, [&](std::size_t lane, Scalar scalar) {
      return expectation.at((pixel * type.lanes + lane) % expectation.period(), scalar);
    });
    expected.push_back(channels_of(bytes.data(), shape));
    found.push_back(channels_of(&actual[pixel * type.size()], shape));
    picture.wrong += is_wrong[pixel] ? '1' : '0';
  }
  const Shades shades(expected);
  picture.expected = shades.hex_of(expected);
  picture.actual = shades.hex_of(found);
  return picture;
}

Picture picture_of(const ImageShape& shape, const Check& check, std::span<const std::byte> actual,
                   std::vector<bool> is_wrong) {
  const Expectation& part = check.expectation;
  const ElementType& type = part.type;
  const ScalarList* list = part.list();
  if (part.size() == actual.size() && (list == nullptr || !list->has_any()))
    return picture_of(shape, part, actual, is_wrong);

  std::vector<std::byte> whole(actual.begin(), actual.end());
  with_layout(type, [&](const auto& layout) {
    for (std::size_t i = 0; i < part.count * type.lanes; ++i) {
      const std::size_t lane = i % type.lanes;
      if (list != nullptr && list->is_any(i % part.period())) continue;
      layout.put(whole.data(), check.first + i / type.lanes, lane,
                 part.at(i % part.period(), layout.scalar_of(lane)));
    }
  });
  is_wrong.insert(is_wrong.begin(), check.first, false);
  is_wrong.resize(shape.pixel_count());
  return picture_of(shape, Expectation{{type, shape.pixel_count(), scalars_in(whole, type)}},
                    actual, is_wrong);
}

}  // namespace shoat
