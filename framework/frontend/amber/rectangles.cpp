#include "frontend/amber/rectangles.h"

#include <cmath>

#include "base/allowance.h"
#include "base/text.h"

namespace shoat::amber {
namespace {

constexpr ToleranceText usual_for_pixels{0.002, false};
constexpr std::size_t max_rectangle_row = 65'536;

class RectangleParser {
 public:
  RectangleParser(Tokens& tokens, const Buffer& buffer, Test& test)
      : tokens_(tokens), buffer_(buffer), type_(buffer.element), test_(test) {}

  Rectangle parse(const Location& place, std::uint64_t x) {
    const std::uint64_t y = take_named_count(tokens_, test_, "a row");
    tokens_.require("SIZE");
    name_it(test_, "SIZE");
    const std::uint64_t width = take_named_count(tokens_, test_, "a width");
    const std::uint64_t height = take_named_count(tokens_, test_, "a height");
    const std::size_t row = buffer_.extent[0];
    const std::size_t rows = buffer_.extent[1];
    if (buffer_.image_kind.empty())
      throw Error(place.place(), fmt::format("'{}' has no WIDTH and HEIGHT", buffer_.name));
    if (width == 0 || height == 0 || x >= row || width > row - x || y >= rows || height > rows - y)
      throw Error(place.place(),
                  fmt::format("this rectangle is empty, or not inside the {} x {} of '{}'", row,
                              rows, buffer_.name));

    // The list starts again on each row, or on each pixel if no others lie between.
    const std::size_t period = height == 1 || width == row ? 1 : row;
    if (period > max_rectangle_row) {
      throw Error(place.place(),
                  fmt::format("this is over the limit of {} pixels in a row", max_rectangle_row));
    }
    const std::vector<std::optional<Bits>> pixel = take_pixel();
    // Each of up to four tolerances gets a copy.
    count_expansion(place, 4 * period * type_.size());
    ScalarList list(type_.scalar);
    for (std::size_t i = 0; i < period * type_.lanes; ++i) {
      const auto lane = i / type_.lanes < width ? pixel[i % type_.lanes] : std::nullopt;
      lane ? list.append(*lane, false, test_.location.line()) : list.append_any();
    }
    return {y * row + x, (height - 1) * row + width, std::move(list), take_pixel_tolerances(),
            (is_float(type_.scalar) ? 1 : full_scale()) / 255};
  }

 private:
  // One, or one for each lane, on the scale from 0 to 255.
  std::vector<ToleranceText> take_pixel_tolerances() {
    std::vector<ToleranceText> given =
        tokens_.accept("TOLERANCE") ? take_tolerances(tokens_) : std::vector{usual_for_pixels};
    // On Amber's scale, from 0 to 1, a tolerance of 1 would accept every colour.
    for (ToleranceText& text : given) text.amount *= text.is_percent || text.amount >= 1 ? 1 : 255;
    if (given.size() == 1) return given;
    std::vector<ToleranceText> by_lane;
    for (const char letter : channel_letters())
      by_lane.push_back(given[std::min(std::string_view("RGBA").find(letter), given.size() - 1)]);
    return by_lane;
  }

  std::string channel_letters() const { return replace_all(buffer_.type.channel_order, "s", ""); }

  // What 255 stands for.
  double full_scale() const {
    return buffer_.type.channel_type.find("NORM") == std::string::npos
               ? 255
               : static_cast<double>(all_bits(type_.scalar) >>
                                     (is_signed_integer(type_.scalar) ? 1 : 0));
  }

  // Lane by lane; nothing for a channel that is not compared.
  std::vector<std::optional<Bits>> take_pixel() {
    if (type_.structure) tokens_.fail_expecting("a buffer of pixels for a rectangle");
    const std::string_view channels =
        name_it(test_, tokens_.take_one_of({"EQ_RGB", "EQ_RGBA"}, "EQ_RGB or EQ_RGBA")).substr(3);
    std::vector<std::optional<Bits>> pixel(type_.lanes);
    for (const char letter : channels) {
      const Location place = tokens_.location();
      const std::uint64_t value = tokens_.take_count("a value from 0 to 255");
      if (value > 255) throw Error(place.place(), "a colour's value is at most 255");
      const double share = static_cast<double>(value) / 255;
      const std::size_t lane = channel_letters().find(letter);
      if (lane >= pixel.size()) continue;
      pixel[lane] = is_float(type_.scalar) ? from_double(type_.scalar, share)
                                           : static_cast<Bits>(std::lround(share * full_scale()));
    }
    if (std::ranges::count(pixel, std::optional<Bits>()) == std::ssize(pixel))
      throw Error(test_.location.place(), "this buffer has none of these channels");
    return pixel;
  }

  Tokens& tokens_;
  const Buffer& buffer_;
  const ElementType& type_;
  Test& test_;
};

}  // namespace

Rectangle take_rectangle(Tokens& tokens, const Buffer& buffer, const Location& place,
                         std::uint64_t x, Test& test) {
  return RectangleParser(tokens, buffer, test).parse(place, x);
}

}  // namespace shoat::amber
