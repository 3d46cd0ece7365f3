#include "frontend/piglit/data.h"

#include <fmt/core.h>

#include <cmath>

#include "base/allowance.h"
#include "base/files.h"
#include "base/named_file.h"
#include "base/text.h"
#include "plan/literal.h"
#include "plan/rank.h"

namespace shoat::piglit {
namespace {

Bits take_finite(Words& words, Scalar scalar, std::string_view what) {
  const auto bits = parse_literal(scalar, words.peek());
  if (!bits || (is_float(scalar) && !std::isfinite(to_double(scalar, *bits))))
    words.fail_expecting(fmt::format("{}, a finite {}", what, name_of(scalar)));
  words.take();
  return *bits;
}

bool is_number(std::string_view word) {
  return parse_literal(Scalar::f64, word) || parse_literal(Scalar::i64, word);
}

// Wrapped like other integers, `random 0 256` would give a uchar nothing but zeros.
Bits take_bound(Words& words, Scalar scalar, std::string_view what) {
  const std::string_view word = words.peek();
  const Bits bound = take_finite(words, scalar, what);
  if (is_float(scalar)) return bound;
  const bool is_negative = word.starts_with('-') && bound != 0;
  const Bits magnitude = (is_negative ? 0 - bound : bound) & all_bits(scalar);
  if (is_negative == (rank_of(scalar, bound) < rank_of(scalar, 0)) &&
      parse_count(word.substr(word.find_first_not_of("+-"))) == magnitude)
    return bound;
  const Bits lowest = is_signed_integer(scalar) ? sign_bit(scalar) : 0;
  words.line().fail(word, fmt::format("{} is outside the range of {}", word, name_of(scalar)),
                    fmt::format("it holds {} to {}", to_decimal(scalar, lowest),
                                to_decimal(scalar, lowest ^ all_bits(scalar))));
}

RandomScalars::Range take_range(Words& words, Scalar scalar) {
  const Location start = words.location();
  const Bits low = take_bound(words, scalar, "the lowest value");
  const Bits high = take_bound(words, scalar, "the highest value");
  if (is_float(scalar) ? to_double(scalar, high) < to_double(scalar, low)
                       : rank_of(scalar, high) < rank_of(scalar, low)) {
    throw Error(start.place(),
                fmt::format("this range is from {} down to {}", to_decimal(scalar, low),
                            to_decimal(scalar, high)),
                "put the lowest value first");
  }
  return {low, high};
}

}  // namespace

Data::Data(Words& words, ElementType type, Direction direction, std::uint64_t seed,
           const std::vector<std::string_view>& keywords)
    : type_(std::move(type)),
      direction_(direction),
      start_(words.location()),
      written_{ValueText::Form::computed, start_, start_.offset} {
  if (direction == Direction::out &&
      (words.done() || contains(keywords, lower_case(words.peek())))) {
    stand_in_for_absent();
    return;
  }
  if (words.accept("random")) {
    source_ = take_random(words, seed);
  } else if (words.accept("sweep")) {
    source_ = take_sweep(words, seed);
  } else if (words.accept("series")) {
    source_ = take_series(words);
  } else if (words.accept("file")) {
    bytes_ = words.take_file_name().read_bytes();
    written_.form = ValueText::Form::file;
  } else if (words.accept("text_file")) {
    source_ = take_text_file(words);
    written_.form = ValueText::Form::file;
  } else {
    take_list(words, keywords);
  }
  written_.end = words.end_of_taken();
}

void Data::take_list(Words& words, const std::vector<std::string_view>& keywords) {
  repeats_ = words.accept("repeat");
  hint_if_short_ = "end a line with '\\' to go on in the next, or write 'repeat' before the values";
  ScalarList& list = source_.emplace<ScalarList>(type_.scalar);
  written_.form = ValueText::Form::list;
  written_.has_blank = take_scalars(words, type_, direction_, keywords, list);
  if (written_.has_blank && list.size() == 1) stand_in_for_absent();
}

void Data::stand_in_for_absent() {
  written_.form = ValueText::Form::absent;
  written_.has_blank = repeats_ = true;
  count_expansion(start_, type_.lanes * size_of(type_.scalar));
  ScalarList& list = source_.emplace<ScalarList>(type_.scalar);
  while (list.size() < type_.lanes) list.append(0);
}

RandomScalars Data::take_random(Words& words, std::uint64_t seed) const {
  RandomScalars random{seed};
  if (is_number(words.peek())) {
    require_no_struct(words, "range");
    random.range = take_range(words, type_.scalar);
  }
  if (words.accept("seed")) {
    random.seed = words.take_count("a seed");
  } else if (direction_ == Direction::out) {
    throw Error(start_.place(), "expected the values that the kernel must write, found 'random'",
                "only an arg_in can be random, unless 'seed N' says which data is meant");
  }
  return random;
}

Sweep Data::take_sweep(Words& words, std::uint64_t seed) const {
  require_no_struct(words, "sweep");
  if (direction_ == Direction::out) {
    throw Error(start_.place(), "expected the values that the kernel must write, found 'sweep'",
                "for a copy of argument 1, write 'reference arg1'");
  }
  const RandomScalars random = take_random(words, seed);
  return {.seed = random.seed, .range = random.range};
}

void Data::require_any_length() const {
  if (repeats_ || (!bytes_ && !std::holds_alternative<ScalarList>(source_))) return;
  throw Error(start_.place(), "these values have a length of their own, and the buffer has none",
              "put its count between the brackets, or write 'repeat' before a list");
}

Series Data::take_series(Words& words) const {
  require_no_struct(words, "series");
  const Scalar scalar = is_float(type_.scalar) ? Scalar::f64 : type_.scalar;
  Series series{take_finite(words, scalar, "the first value"), parse_literal(scalar, "1").value()};
  if (is_number(words.peek())) series.step = take_finite(words, scalar, "the step");
  return series;
}

ScalarList Data::take_text_file(Words& words) {
  const SourcePtr file = words.take_file_name().read_text();
  ScalarList list(type_.scalar);
  for (std::string_view rest = file->text(); !rest.empty();) {
    const Line line(file, rest);
    Words values(line, line.text());
    if (!values.done()) written_.has_blank |= take_scalars(values, type_, direction_, {}, list);
  }
  // A mismatch gives lines of the header's file.
  list.forget_lines();
  return list;
}

void Data::require_no_struct(Words& words, std::string_view what) const {
  if (!type_.structure) return;
  throw Error(words.location().place(),
              fmt::format("a struct takes no {}, as its fields differ in type", what));
}

Values Data::finish(const ElementType& type, std::size_t count) {
  if (bytes_ && bytes_->size() != count * type.size()) {
    throw Error(
        start_.place(),
        fmt::format("expected {} for {}[{}], but the file has {}",
                    counted(count * type.size(), "byte"), name_of(type), count, bytes_->size()),
        "'file' takes raw bytes, and 'text_file' takes numbers");
  }
  if (bytes_) source_ = scalars_in(std::as_bytes(std::span(*bytes_)), type);
  Values values{type, count, std::move(source_)};
  const ScalarList* list = values.list();
  if (list == nullptr) return values;
  if (!repeats_) require_length(*list, start_, type, count, hint_if_short_);
  if (type.structure && list->size() % type.lanes != 0) {
    throw Error(start_.place(), fmt::format("expected whole structs of {} to repeat, found {}",
                                            counted(type.lanes, "value"), list->size()));
  }
  if (list->is_all_any(count * type.lanes))
    throw Error(start_.place(), "every value is '*', so this could never fail",
                "make it an arg_in if nothing is expected of it");
  return values;
}

}  // namespace shoat::piglit
