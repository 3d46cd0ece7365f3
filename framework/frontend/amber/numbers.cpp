#include "frontend/amber/numbers.h"

#include <fmt/core.h>

#include <cmath>

#include "base/text.h"
#include "plan/literal.h"

namespace shoat::amber {

std::optional<Bits> parse_value(Scalar scalar, std::string_view word) {
  if (word.ends_with(',')) word.remove_suffix(1);
  std::string text(word);
  const std::size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  std::size_t digit = start;
  while (digit + 1 < text.size() && text[digit] == '0' && is_digit(text[digit + 1])) ++digit;
  text.erase(start, digit - start);
  if (const auto bits = parse_literal(scalar, text)) return bits;

  const auto real = parse_literal(Scalar::f64, text);
  const double value = real ? to_double(Scalar::f64, *real) : NAN;
  if (!(std::abs(value) <= 0x1p53) || value != std::trunc(value)) return std::nullopt;
  return static_cast<Bits>(static_cast<std::int64_t>(value)) & all_bits(scalar);
}

Bits peek_value(const Tokens& tokens, Scalar scalar) {
  const auto bits = parse_value(scalar, tokens.peek());
  if (!bits) {
    tokens.fail_expecting(
        fmt::format("a value of type {}", name_of(scalar)),
        parse_value(Scalar::f64, tokens.peek()) ? "it must be a whole number" : "");
  }
  return *bits;
}

Bits take_value(Tokens& tokens, Scalar scalar) {
  const Bits bits = peek_value(tokens, scalar);
  tokens.take();
  return bits;
}

double take_real(Tokens& tokens, std::string_view what) {
  if (!parse_value(Scalar::f64, tokens.peek())) tokens.fail_expecting(what);
  return to_double(Scalar::f64, take_value(tokens, Scalar::f64));
}

void take_into(Tokens& tokens, const ElementType& type, ScalarList& list) {
  const std::uint32_t line = tokens.line();
  list.append(take_value(tokens, type.scalar_of(list.size() % type.lanes)), false, line);
}

void require_in_range(const Tokens& tokens, Scalar scalar) {
  const auto real = is_float(scalar) ? std::nullopt : parse_value(Scalar::f64, tokens.peek());
  // A double rounds the largest 64-bit values up.
  if (real && std::abs(to_double(Scalar::f64, *real)) > static_cast<double>(all_bits(scalar))) {
    tokens.fail_expecting(fmt::format("a value of type {}", name_of(scalar)),
                          fmt::format("it must fit in {} bits", 8 * size_of(scalar)));
  }
}

}  // namespace shoat::amber
