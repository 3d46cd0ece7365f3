#include "frontend/amber/expect.h"

#include <cmath>

#include "base/text.h"
#include "frontend/amber/numbers.h"
#include "frontend/amber/tolerances.h"

namespace shoat::amber {
namespace {

constexpr ToleranceText usual_for_floats{1e-6, true};
constexpr ToleranceText usual_for_pixels{0.002, false};
constexpr std::size_t max_rectangle_row = 65'536;

class ExpectParser {
 public:
  ExpectParser(Tokens& tokens, const Location& start, Buffers& buffers)
      : tokens_(tokens),
        buffers_(buffers),
        buffer_(take_filled_buffer(tokens, buffers)),
        type_(buffer_.element),
        test_{.location = start, .name = buffer_.name} {}

  Test parse() {
    const std::string_view form =
        name_it(tokens_.take_one_of({"IDX", "EQ_BUFFER", "RMSE_BUFFER", "EQ_HISTOGRAM_EMD_BUFFER"},
                                    "IDX or a comparison of buffers"));
    if (form != "IDX") {
      take_other_buffer(form);
    } else {
      const Location place = tokens_.location();
      const std::uint64_t first = take_named_count("an offset in bytes");
      if (!tokens_.at_line_end() && is_digit(tokens_.peek()[0])) {
        take_pixels(place, first);
      } else {
        take_values(place, first);
      }
    }
    test_.last_line = tokens_.line();
    return std::move(test_);
  }

 private:
  std::string_view name_it(std::string_view word) {
    test_.name.append(" ").append(word);
    return word;
  }

  std::uint64_t take_named_count(std::string_view what) {
    name_it(tokens_.peek());
    return tokens_.take_count(what);
  }

  void take_other_buffer(std::string_view form) {
    const Location place = tokens_.location();
    const Buffer& other = take_filled_buffer(tokens_, buffers_);
    name_it(other.name);
    const bool same_type = other.type.name == buffer_.type.name
                               ? other.element.size() == type_.size()
                               : other.element == type_;
    const bool same_shape =
        other.image_kind.empty() || buffer_.image_kind.empty() || other.extent == buffer_.extent;
    if (!same_type || !same_shape || other.count != buffer_.count) {
      throw Error(
          place.place(),
          fmt::format("'{}' and '{}' differ in type or shape: {} of {}, and {} of {}", buffer_.name,
                      other.name, buffer_.count, buffer_.type.name, other.count, other.type.name));
    }
    CrossCheck check{test_.location, buffer_.memory, other.memory, type_};
    if (form != "EQ_BUFFER") {
      check.measure =
          form == "RMSE_BUFFER" ? CrossCheck::Measure::rms : CrossCheck::Measure::histogram;
      tokens_.require("TOLERANCE");
      const Location amount = tokens_.location();
      check.tolerance = take_real(tokens_, "a tolerance");
      if (!std::isfinite(check.tolerance) || check.tolerance < 0)
        throw Error(amount.place(), "a tolerance is finite and not negative");
    }
    if (check.measure == CrossCheck::Measure::histogram && (type_.lanes != 4 || type_.size() != 4))
      throw Error(place.place(), "a histogram needs four channels of 8 bits");
    test_.steps.emplace_back(std::move(check));
  }

  void take_values(const Location& place, std::uint64_t offset) {
    if (offset % type_.size() != 0) {
      throw Error(place.place(),
                  fmt::format("IDX counts bytes, and {} is not a multiple of the element's {}",
                              offset, type_.size()));
    }
    std::vector<ToleranceText> tolerances;
    if (tokens_.accept("TOLERANCE")) tolerances = take_tolerances(tokens_);
    // In the order of Relation.
    std::vector<std::string_view> relations{"EQ", "NE", "LT", "LE", "GT", "GE"};
    if (!tolerances.empty()) relations.resize(1);
    const std::string_view word = name_it(tokens_.take_one_of(
        relations, tolerances.empty() ? "a comparison" : "EQ after a tolerance"));
    const auto relation =
        static_cast<Relation>(std::ranges::find(relations, word) - relations.begin());

    ScalarList list = take_list(relation == Relation::equal);
    const std::size_t first = offset / type_.size();
    const std::size_t count = written_.form == ValueText::Form::absent ? buffer_.count - first
                                                                       : list.size() / type_.lanes;
    if (first >= buffer_.count || count > buffer_.count - first)
      throw Error(place.place(), fmt::format("these values go past the end of '{}', which has {}",
                                             buffer_.name, counted(buffer_.size(), "byte")));
    if (!tolerances.empty()) return add_checks(first, count, list, tolerances, 1);
    add_check(first, count, std::move(list), usual_tolerance(relation));
  }

  // For --record, a `?` stands for one value, and no value for the rest of the buffer.
  ScalarList take_list(bool may_be_recorded) {
    using enum ValueText::Form;
    written_ = {.form = may_be_recorded ? list : fixed,
                .start = tokens_.location(),
                .end = tokens_.location().offset,
                .is_amber = true};
    ScalarList values(type_.scalar);
    if (may_be_recorded && tokens_.at_line_end()) {
      written_.form = absent;
      written_.has_blank = true;
      while (values.size() < type_.lanes) values.append(0, false, tokens_.line());
      return values;
    }
    do {
      written_.end = tokens_.location().offset + tokens_.peek().size();
      if (may_be_recorded && (tokens_.accept("?") || tokens_.accept("?,"))) {
        written_.has_blank = true;
        values.append(0, false, tokens_.line());
      } else {
        require_in_range(tokens_, type_.scalar_of(values.size() % type_.lanes));
        take_into(tokens_, type_, values);
      }
    } while (!tokens_.at_line_end());
    while (values.size() % type_.lanes != 0) values.append_any();
    return values;
  }

  Tolerance usual_tolerance(Relation relation) const {
    // For a narrower type it is less than a step, and an integer must be exact.
    Tolerance tolerance = type_.scalar == Scalar::f64 && relation <= Relation::unequal
                              ? tolerance_of(usual_for_floats)
                              : Tolerance{};
    tolerance.relation = relation;
    return tolerance;
  }

  void take_pixels(const Location& place, std::uint64_t x) {
    const std::uint64_t y = take_named_count("a row");
    tokens_.require("SIZE");
    name_it("SIZE");
    const std::uint64_t width = take_named_count("a width");
    const std::uint64_t height = take_named_count("a height");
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
    ScalarList list(type_.scalar);
    for (std::size_t i = 0; i < period * type_.lanes; ++i) {
      const auto lane = i / type_.lanes < width ? pixel[i % type_.lanes] : std::nullopt;
      lane ? list.append(*lane, false, test_.location.line()) : list.append_any();
    }
    add_checks(y * row + x, (height - 1) * row + width, list, take_pixel_tolerances(),
               (is_float(type_.scalar) ? 1 : full_scale()) / 255);
  }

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
        name_it(tokens_.take_one_of({"EQ_RGB", "EQ_RGBA"}, "EQ_RGB or EQ_RGBA")).substr(3);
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

  // Amber applies the first of several tolerances to every component, which nobody means.
  void add_checks(std::size_t first, std::size_t count, const ScalarList& list,
                  const std::vector<ToleranceText>& tolerances, double scale) {
    if (tolerances.size() == 1)
      return add_check(first, count, list, tolerance_of(tolerances[0], scale));
    for (std::size_t which = 0; which < tolerances.size(); ++which) {
      ScalarList part(type_.scalar);
      for (std::size_t i = 0; i < list.size(); ++i) {
        const bool is_its =
            std::min(i % type_.lanes, tolerances.size() - 1) == which && !list.is_any(i);
        is_its ? part.append(list.at(i), false, list.line_of(i)) : part.append_any();
      }
      add_check(first, count, std::move(part), tolerance_of(tolerances[which], scale));
    }
  }

  void add_check(std::size_t first, std::size_t count, ScalarList list, Tolerance tolerance) {
    test_.steps.emplace_back(Check{.location = test_.location,
                                   .memory = buffer_.memory,
                                   .expectation = {{type_, count, std::move(list)}, tolerance},
                                   .first = first,
                                   .written = written_});
  }

  Tokens& tokens_;
  Buffers& buffers_;
  const Buffer& buffer_;
  const ElementType& type_;
  Test test_;
  ValueText written_;
};

}  // namespace

Test take_expect(Tokens& tokens, const Location& start, Buffers& buffers) {
  return ExpectParser(tokens, start, buffers).parse();
}

}  // namespace shoat::amber
