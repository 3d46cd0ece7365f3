#include "frontend/piglit/reference_text.h"

#include <fmt/format.h>

#include <array>

namespace shoat::piglit {
namespace {

struct BinaryOperator {
  std::string_view sign;
  int precedence;
};

// A sign comes before any that it starts with.
constexpr auto binary_operators = std::to_array<BinaryOperator>({
    {"||", 1},
    {"&&", 2},
    {"|", 3},
    {"^", 4},
    {"&", 5},
    {"==", 6},
    {"!=", 6},
    {"<<", 8},
    {">>", 8},
    {"<=", 7},
    {">=", 7},
    {"<", 7},
    {">", 7},
    {"+", 9},
    {"-", 9},
    {"*", 10},
    {"/", 10},
    {"%", 10},
});

bool starts_number(std::string_view text) {
  return !text.empty() && (is_digit(text[0]) || text[0] == '.');
}

// A name may have a dot, as in frexp.stored, and a number a signed exponent.
std::size_t word_length(std::string_view text) {
  const char exponent = lower_case(text.substr(0, 2)) == "0x" ? 'p' : 'e';
  std::size_t end = 0;
  for (; end < text.size(); ++end) {
    const char c = text[end];
    const bool signs_exponent =
        (c == '+' || c == '-') && starts_number(text) && ascii_lower(text[end - 1]) == exponent;
    if (!is_identifier_letter(c) && c != '.' && !signs_exponent) break;
    if (starts_with_no_break_space(text.substr(end))) break;
  }
  return end;
}

class TermParser {
 public:
  TermParser(const Line& line, std::string_view text) : line_(line), rest_(text) { skip(0); }

  std::string_view rest() const { return rest_; }

  Term take_conditional() {
    Term condition = take_binary(1);
    const Location location = here();
    if (!accept("?")) return condition;
    Term chosen = call(location, "?:", std::move(condition));
    chosen.operands.push_back(take_conditional());
    require(":");
    chosen.operands.push_back(take_conditional());
    return chosen;
  }

 private:
  static Term call(const Location& location, std::string_view name, Term first) {
    Term term{location, Term::Kind::call, std::string(name)};
    term.operands.push_back(std::move(first));
    return term;
  }

  Term take_binary(int least_precedence) {
    Term left = take_unary();
    while (true) {
      const auto* found = std::ranges::find_if(binary_operators, [this](const BinaryOperator& one) {
        return rest_.starts_with(one.sign);
      });
      if (found == binary_operators.end() || found->precedence < least_precedence) return left;
      left = call(here(), found->sign, std::move(left));
      skip(found->sign.size());
      left.operands.push_back(take_binary(found->precedence + 1));
    }
  }

  Term take_unary() {
    constexpr int most_terms = 256;
    if (++terms_ > most_terms)
      line_.fail(rest_,
                 fmt::format("this is over the limit of {} terms in a reference", most_terms));
    const Location location = here();
    for (const std::string_view sign : {"-", "+", "~", "!"}) {
      if (!accept(sign)) continue;
      Term operand = take_unary();
      const bool is_literal =
          sign == "-" && operand.kind == Term::Kind::number && operand.text[0] != '-';
      if (is_literal) return {location, Term::Kind::number, "-" + operand.text};
      return call(location, sign, std::move(operand));
    }
    if (!accept("(")) return take_word();
    Term inner = take_conditional();
    require(")");
    return inner;
  }

  Term take_word() {
    const std::string_view word = rest_.substr(0, word_length(rest_));
    if (word.empty()) fail_expecting("a built-in, an input such as arg1, or a number");
    const bool is_number = starts_number(word) || word == "NAN" || word == "INFINITY";
    Term term{here(), is_number ? Term::Kind::number : Term::Kind::name, std::string(word)};
    skip(word.size());
    if (is_number || !accept("(")) return term;
    term.kind = Term::Kind::call;
    do {
      term.operands.push_back(take_conditional());
    } while (accept(","));
    require(")");
    return term;
  }

  Location here() const { return line_.location_of(rest_); }

  void skip(std::size_t length) {
    rest_.remove_prefix(length);
    while (starts_with_no_break_space(rest_) || (!rest_.empty() && is_space(rest_[0])))
      rest_.remove_prefix(is_space(rest_[0]) ? 1 : 2);
  }

  bool accept(std::string_view sign) {
    const bool found = rest_.starts_with(sign);
    if (found) skip(sign.size());
    return found;
  }

  void require(std::string_view sign) {
    if (!accept(sign)) fail_expecting(in_quotes(sign));
  }

  [[noreturn]] void fail_expecting(std::string_view what) const {
    line_.fail(rest_, fmt::format("expected {}, found {}", what,
                                  rest_.empty() ? "the end of the line" : in_quotes(rest_)));
  }

  const Line& line_;
  std::string_view rest_;
  int terms_ = 0;
};

}  // namespace

ReferenceText take_reference(Words& words) {
  const std::string_view start = words.rest();
  TermParser parser(words.line(), start);
  Term term = parser.take_conditional();
  words.continue_at(parser.rest());
  return {std::move(term),
          fmt::format("{}", fmt::join(split_words({start.data(), parser.rest().data()}), " "))};
}

}  // namespace shoat::piglit
