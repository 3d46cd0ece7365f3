#include "frontend/piglit/value_list.h"

#include <fmt/core.h>

#include <cmath>

#include "plan/literal.h"

namespace shoat::piglit {
namespace {

std::string hint_for_literal(std::string_view word, Scalar scalar,
                             const std::vector<std::string_view>& keywords) {
  if (word.starts_with('0') && std::ranges::all_of(word, is_digit)) {
    return "a leading zero makes an integer octal";
  }
  if (parse_literal(Scalar::f64, word)) return fmt::format("{} holds integers", name_of(scalar));
  auto choices = keywords;
  choices.insert(choices.end(), {"repeat", "random", "NULL"});
  const auto closest = closest_word(word, choices);
  return closest && *closest != word ? hint_from_choices(word, choices) : "";
}

Tolerance take_integer_tolerance(Words& words) {
  const std::uint64_t distance = words.take_count("a tolerance");
  if (equal_ignoring_case(words.peek(), "ulp")) {
    words.line().fail(words.peek(), "integers have no ULP", "remove 'ulp'");
  }
  if (distance == 0) return {};
  return {.kind = Tolerance::Kind::integer, .integer = distance};
}

Tolerance take_float_tolerance(Words& words, Scalar scalar) {
  const std::string_view word = words.peek();
  if (!parse_literal(scalar, word)) words.fail_expecting("a tolerance");
  words.take();
  const bool in_ulp = words.accept("ulp");
  // A distance rounds like the values, so that 0.1 is within 0.1 of zero.
  const Scalar type = in_ulp ? Scalar::f64 : scalar;
  const double amount = to_double(type, parse_literal(type, word).value_or(0));
  if (!std::isfinite(amount) || amount < 0) {
    words.line().fail(word,
                      fmt::format("a tolerance is a finite {}, and not negative", name_of(type)));
  }
  if (amount == 0) return {};
  return {.kind = in_ulp ? Tolerance::Kind::ulp : Tolerance::Kind::absolute, .real = amount};
}

}  // namespace

ElementType take_type(Words& words, std::vector<std::string_view> other_choices) {
  const std::string_view word = words.peek();
  if (const auto type = parse_element_type(word)) {
    words.take();
    return *type;
  }
  const std::string_view stem = word.substr(0, word.find_first_of("0123456789"));
  if (parse_element_type(stem))
    words.fail_expecting("a type", "a vector has 2, 3, 4, 8 or 16 lanes");
  std::ranges::copy(scalar_names(), std::back_inserter(other_choices));
  words.fail_expecting("a type", hint_from_choices(stem, other_choices));
}

ScalarList take_scalars(Words& words, Scalar scalar,
                        const std::vector<std::string_view>& keywords) {
  ScalarList list(scalar);
  while (const auto bits = parse_literal(scalar, words.peek())) {
    const std::string_view word = words.take();
    list.append(*bits, word[0] == '+' || word[0] == '-', words.line().number_of(word));
  }
  const auto is_next = [&](std::string_view word) {
    return equal_ignoring_case(word, words.peek());
  };
  if (list.size() == 0 || !(words.done() || std::ranges::any_of(keywords, is_next))) {
    words.fail_expecting(fmt::format("a value of type {}", name_of(scalar)),
                         words.done() ? "" : hint_for_literal(words.peek(), scalar, keywords));
  }
  return list;
}

void require_length(const ScalarList& list, const Location& start, ElementType type,
                    std::size_t count) {
  const std::size_t wanted = count * type.lanes;
  if (list.size() == wanted) return;
  std::string hint;
  if (list.size() == count * type.slots) {
    hint = "a 3-vector lists three values, though it occupies four";
  } else if (list.size() < wanted && count > 1) {
    hint = "end a line with '\\' to go on in the next, or write 'repeat' before the values";
  }
  const std::string shape = name_of(type) + (count == 1 ? "" : fmt::format("[{}]", count));
  throw Error(
      start.place(),
      fmt::format("expected {} for {}, found {}", counted(wanted, "value"), shape, list.size()),
      hint);
}

Tolerance take_tolerance(Words& words, Scalar scalar) {
  return is_float(scalar) ? take_float_tolerance(words, scalar) : take_integer_tolerance(words);
}

}  // namespace shoat::piglit
