#include "plan/literal.h"

#include <CL/cl_half.h>

#include <array>
#include <bit>
#include <cfenv>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

#include "base/text.h"

namespace shoat {
namespace {

// Removes the sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

bool has_hex_prefix(std::string_view text) {
  return text.size() > 2 && text[0] == '0' && ascii_lower(text[1]) == 'x';
}

unsigned digit_value(char c) {
  if (is_digit(c)) return static_cast<unsigned>(c - '0');
  const char letter = ascii_lower(c);
  return letter >= 'a' && letter <= 'f' ? static_cast<unsigned>(letter - 'a' + 10) : 16;
}

bool is_integer_suffix(std::string_view text) {
  const auto is_text = [text](std::string_view suffix) {
    return equal_ignoring_case(text, suffix);
  };
  return std::ranges::any_of(std::array{"u", "l", "ul", "lu", "ll", "ull", "llu"}, is_text);
}

// Modulo 2^64, which std::from_chars would refuse.
struct Magnitude {
  Bits value = 0;
  bool wrapped = false;
};

std::optional<Magnitude> parse_magnitude(std::string_view text) {
  unsigned base = text.starts_with('0') ? 8 : 10;
  if (has_hex_prefix(text)) {
    base = 16;
    text.remove_prefix(2);
  }
  Magnitude result;
  std::size_t digits = 0;
  for (; digits < text.size() && digit_value(text[digits]) < base; ++digits) {
    result.wrapped |= __builtin_mul_overflow(result.value, base, &result.value);
    result.wrapped |=
        __builtin_add_overflow(result.value, digit_value(text[digits]), &result.value);
  }
  if (digits == 0) return std::nullopt;
  if (digits < text.size() && !is_integer_suffix(text.substr(digits))) return std::nullopt;
  return result;
}

// Removes the `f` of 1.5f and 0x1p3f, but not that of 0x1f or inf.
std::string_view without_float_suffix(std::string_view text) {
  if (text.size() < 2) return text;
  const char last = ascii_lower(text.back());
  const char before = text[text.size() - 2];
  const bool is_suffix = (last == 'f' || last == 'h' || last == 'l') &&
                         (is_digit(before) || before == '.') &&
                         (!has_hex_prefix(text) || text.find_first_of("pP") != text.npos);
  return is_suffix ? text.substr(0, text.size() - 1) : text;
}

// Slower than std::from_chars, but rounds to zero or infinity where that one gives up, and obeys
// the rounding mode.
template <class Float>
std::optional<Float> parse_with_strtod(std::string_view text) {
  static const locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  const std::string terminated(text);
  char* end = nullptr;
  Float value;
  if constexpr (std::is_same_v<Float, float>) {
    value = strtof_l(terminated.c_str(), &end, c_locale);
  } else {
    value = strtod_l(terminated.c_str(), &end, c_locale);
  }
  if (end != terminated.c_str() + terminated.size()) return std::nullopt;
  return value;
}

template <class Float>
std::optional<Float> parse_unsigned_float(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (!is_digit(text[0]) && text[0] != '.') {
    if (equal_ignoring_case(text, "nan")) return std::numeric_limits<Float>::quiet_NaN();
    const bool infinite = equal_ignoring_case(text, "inf") || equal_ignoring_case(text, "infinity");
    return infinite ? std::optional(std::numeric_limits<Float>::infinity()) : std::nullopt;
  }
  // std::from_chars would take a second sign, after the prefix or in the exponent.
  const bool hex =
      has_hex_prefix(text) && digit_value(text[2]) < 16 && text.find("+-") == text.npos;
  const auto value =
      hex ? parse_number<Float>(text.substr(2), std::chars_format::hex) : parse_number<Float>(text);
  if (value) return value;
  return parse_with_strtod<Float>(text);
}

double parse_rounding(std::string_view text, int mode) {
  const int saved = std::fegetround();
  std::fesetround(mode);
  const double value = parse_with_strtod<double>(text).value_or(0);
  std::fesetround(saved);
  return value;
}

Bits nearest_half(double value) { return cl_half_from_double(value, CL_HALF_RTE); }

// Going through double rounds twice. That goes wrong only when the double is midway between two
// halves and the text is not, so there the text is asked which side it lies on.
std::optional<Bits> parse_unsigned_half(std::string_view text) {
  const auto value = parse_unsigned_float<double>(text);
  if (!value) return std::nullopt;
  const Bits below = nearest_half(std::nextafter(*value, 0.0));
  const Bits above = nearest_half(std::nextafter(*value, INFINITY));
  if (below != above && parse_rounding(text, FE_DOWNWARD) < *value) return below;
  if (below != above && parse_rounding(text, FE_UPWARD) > *value) return above;
  return nearest_half(*value);
}

std::optional<Bits> parse_float_magnitude(Scalar scalar, std::string_view text) {
  if (scalar == Scalar::f16) return parse_unsigned_half(text);
  if (scalar == Scalar::f32) {
    if (const auto value = parse_unsigned_float<float>(text)) {
      return std::bit_cast<std::uint32_t>(*value);
    }
  } else if (const auto value = parse_unsigned_float<double>(text)) {
    return std::bit_cast<Bits>(*value);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Bits> parse_literal(Scalar scalar, std::string_view text) {
  const bool negative = take_sign(text);
  if (is_float(scalar)) {
    const auto magnitude = parse_float_magnitude(scalar, without_float_suffix(text));
    return magnitude && negative ? *magnitude | sign_bit(scalar) : magnitude;
  }
  const auto magnitude = parse_magnitude(text);
  if (!magnitude) return std::nullopt;
  return (negative ? 0 - magnitude->value : magnitude->value) & all_bits(scalar);
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  if (take_sign(text)) return std::nullopt;
  const auto magnitude = parse_magnitude(text);
  if (!magnitude || magnitude->wrapped) return std::nullopt;
  return magnitude->value;
}

}  // namespace shoat
