#include "frontend/amber/expect.h"

#include <cmath>

#include "base/allowance.h"
#include "base/text.h"
#include "frontend/amber/numbers.h"
#include "frontend/amber/rectangles.h"

namespace shoat::amber {
namespace {

constexpr ToleranceText usual_for_floats{1e-6, true};

class ExpectParser {
 public:
  ExpectParser(Tokens& tokens, const Location& start, Buffers& buffers)
      : tokens_(tokens),
        buffers_(buffers),
        buffer_(take_filled_buffer(tokens, buffers)),
        type_(buffer_.element),
        test_{.location = start, .name = buffer_.name} {}

  Test parse() {
    const std::string_view form = name_it(
        test_, tokens_.take_one_of({"IDX", "EQ_BUFFER", "RMSE_BUFFER", "EQ_HISTOGRAM_EMD_BUFFER"},
                                   "IDX or a comparison of buffers"));
    if (form != "IDX") {
      take_other_buffer(form);
    } else {
      const Location place = tokens_.location();
      const std::uint64_t first = take_named_count(tokens_, test_, "an offset in bytes");
      if (!tokens_.at_line_end() && is_digit(tokens_.peek()[0])) {
        const Rectangle pixels = take_rectangle(tokens_, buffer_, place, first, test_);
        add_checks(pixels.first, pixels.count, pixels.list, pixels.tolerances, pixels.scale);
      } else {
        take_values(place, first);
      }
    }
    test_.last_line = tokens_.line();
    return std::move(test_);
  }

 private:
  void take_other_buffer(std::string_view form) {
    const Location place = tokens_.location();
    const Buffer& other = take_filled_buffer(tokens_, buffers_);
    name_it(test_, other.name);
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
    const std::string_view word =
        name_it(test_, tokens_.take_one_of(relations, tolerances.empty() ? "a comparison"
                                                                         : "EQ after a tolerance"));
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
    // One value can stand for a whole element.
    count_expansion(test_.location, type_.lanes * size_of(type_.scalar));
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
