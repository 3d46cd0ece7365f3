#include "frontend/piglit/value_list.h"

#include <fmt/core.h>

#include <cmath>

#include "plan/literal.h"

namespace shoat::piglit {
namespace {

std::string hint_for_literal(std::string_view word, Scalar scalar,
                             const std::vector<std::string_view>& keywords) {
  if (word == "*" || word == "?") return fmt::format("only an expected value can be '{}'", word);
  if (word == ";" || word.starts_with('"')) return "put only spaces or commas between values";
  if (word.starts_with('0') && std::ranges::all_of(word, is_digit)) {
    return "a leading zero makes an integer octal";
  }
  if (parse_literal(Scalar::f64, word)) return fmt::format("{} holds integers", name_of(scalar));
  auto choices = keywords;
  choices.insert(choices.end(),
                 {"repeat", "random", "series", "sweep", "reference", "file", "text_file", "NULL"});
  const auto closest = closest_word(word, choices);
  return closest && *closest != word ? hint_from_choices(word, choices) : "";
}

Tolerance take_integer_tolerance(Words& words) {
  const std::uint64_t distance = words.take_count("a tolerance");
  if (equal_ignoring_case(words.peek(), "ulp")) {
    words.line().fail(words.peek(), "integers have no ULP", "remove 'ulp'");
  }
  if (equal_ignoring_case(words.peek(), "relative")) {
    words.line().fail(words.peek(), "only floating types have a relative tolerance");
  }
  if (distance == 0) return {};
  return {.kind = Tolerance::Kind::integer, .integer = distance};
}

Tolerance take_float_tolerance(Words& words, Scalar scalar) {
  const std::string_view word = words.peek();
  if (!parse_literal(scalar, word)) words.fail_expecting("a tolerance");
  words.take();
  using enum Tolerance::Kind;
  const Tolerance::Kind kind = words.accept("ulp")        ? ulp
                               : words.accept("relative") ? relative
                                                          : absolute;
  // A distance rounds like the values, so that 0.1 is within 0.1 of zero.
  const Scalar type = kind == absolute ? scalar : Scalar::f64;
  const double amount = to_double(type, parse_literal(type, word).value_or(0));
  if (!std::isfinite(amount) || amount < 0) {
    words.line().fail(word,
                      fmt::format("a tolerance is a finite {}, and not negative", name_of(type)));
  }
  if (amount == 0) return {};
  return {.kind = kind, .real = amount};
}

}  // namespace

std::optional<ElementType> find_type(std::string_view name, const Structs& structs) {
  const auto declared = structs.find(name);
  return declared != structs.end() ? declared->second : parse_element_type(name);
}

ElementType take_type(Words& words, const Structs& structs) {
  const std::optional<ElementType> type = find_type(words.peek(), structs);
  if (!type) refuse_type(words, structs);
  words.take();
  return *type;
}

void refuse_type(const Words& words, const Structs& structs,
                 std::vector<std::string_view> other_choices) {
  const std::string_view word = words.peek();
  const std::string_view stem = word.substr(0, word.find_first_of("0123456789"));
  if (parse_element_type(stem))
    words.fail_expecting("a type", "a vector has 2, 3, 4, 8 or 16 lanes");
  if (word == "unsigned") words.fail_expecting("a type", "write uchar, ushort, uint or ulong");
  if (word == "bool") words.fail_expecting("a type", "write uchar for a boolean");
  for (const auto& [name, type] : structs) other_choices.push_back(name);
  std::ranges::copy(scalar_names(), std::back_inserter(other_choices));
  // A name of the user's may have digits of its own.
  words.fail_expecting(
      "a type", hint_from_choices(closest_word(word, other_choices) ? word : stem, other_choices));
}

bool take_scalars(Words& words, const ElementType& type, Direction direction,
                  const std::vector<std::string_view>& keywords, ScalarList& list) {
  const std::size_t size_before = list.size();
  const auto next_scalar = [&] {
    return type.structure ? type.scalar_of(list.size() % type.lanes) : type.scalar;
  };
  bool has_blank = false;
  while (true) {
    if (const auto bits = parse_literal(next_scalar(), words.peek())) {
      const std::string_view word = words.take();
      list.append(*bits, word[0] == '+' || word[0] == '-', words.line().number_of(word));
    } else if (direction == Direction::out && words.accept("*")) {
      list.append_any();
    } else if (direction == Direction::out && words.accept("?")) {
      list.append(0);
      has_blank = true;
    } else {
      break;
    }
  }
  const auto is_next = [&](std::string_view word) {
    return equal_ignoring_case(word, words.peek());
  };
  if (list.size() != size_before && (words.done() || std::ranges::any_of(keywords, is_next)))
    return has_blank;
  const std::string field =
      type.structure ? " for the field " + type.structure->path_of(list.size() % type.lanes) : "";
  words.fail_expecting(fmt::format("a value of type {}{}", name_of(next_scalar()), field),
                       words.done() ? "" : hint_for_literal(words.peek(), next_scalar(), keywords));
}

void require_length(const ScalarList& list, const Location& start, const ElementType& type,
                    std::size_t count, std::string_view hint_if_short) {
  const std::size_t wanted = count * type.lanes;
  if (list.size() == wanted) return;
  std::string hint;
  if (!type.structure && list.size() == count * type.slots) {
    hint = "a 3-vector lists three values, though it occupies four";
  } else if (list.size() < wanted && count > 1) {
    hint = hint_if_short;
  }
  const std::string shape = name_of(type) + (count == 1 ? "" : fmt::format("[{}]", count));
  throw Error(
      start.place(),
      fmt::format("expected {} for {}, found {}", counted(wanted, "value"), shape, list.size()),
      hint);
}

Tolerance take_tolerance(Words& words, const ElementType& type) {
  // Floating types come last among scalars, and the widest of them rounds the distance least.
  Scalar widest = type.scalar_of(0);
  for (std::size_t lane = 1; lane < type.lanes; ++lane)
    widest = std::max(widest, type.scalar_of(lane));
  return is_float(widest) ? take_float_tolerance(words, widest) : take_integer_tolerance(words);
}

}  // namespace shoat::piglit
