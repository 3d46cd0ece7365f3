#pragma once

// Short ways for the tests to write a call and its outcome.

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "base/diagnostic.h"
#include "base/text.h"
#include "plan/literal.h"
#include "reference/functions/function.h"

namespace shoat::reference {

inline constexpr std::array floating_scalars{Scalar::f16, Scalar::f32, Scalar::f64};

// "fmax float4 1.0" is fmax of a float4 and a floating literal.
inline Function function_of(std::string_view text, std::string_view wanted = "") {
  const std::vector<std::string> words = split_words(text);
  std::vector<OperandType> operands;
  for (const std::string& word : std::span(words).subspan(1)) {
    operands.push_back({parse_element_type(word), contains(word, '.')});
  }
  return {words[0], operands, parse_element_type(wanted)};
}

// "float4 <- float4 float", or the message of the error.
inline std::string types_of(std::string_view text, std::string_view wanted = "") {
  try {
    const Function function = function_of(text, wanted);
    std::string types = name_of(function.result()) + " <-";
    for (const ElementType& type : function.parameters()) types += " " + name_of(type);
    return types;
  } catch (const Error& error) {
    return error.what();
  }
}

inline Exact first_lane(const Function& function, Bits a, Bits b = 0, Bits c = 0) {
  std::array<Exact, 16> out;
  function.evaluate(std::array{Lanes{a}, Lanes{b}, Lanes{c}}, {}, out);
  return out[0];
}

struct Evaluated {
  Scalar scalar;
  std::vector<Exact> lanes;
};

// "ldexp float2 1 2 int 3": each type is followed by its lanes.
inline Evaluated evaluated(std::string_view text, const Arithmetic& arithmetic = {}) {
  const std::vector<std::string> words = split_words(text);
  std::vector<OperandType> types;
  std::vector<Lanes> operands;
  for (std::size_t at = 1; at < words.size();) {
    const ElementType type = parse_element_type(words[at++]).value();
    types.push_back({type});
    operands.emplace_back();
    for (std::size_t lane = 0; lane < type.lanes; ++lane) {
      const std::string& word = words.at(at++);
      operands.back()[lane] =
          word == "snan" ? 0x7f800001 : parse_literal(type.scalar, word).value();
    }
  }
  const Function function(words[0], types, std::nullopt);
  Evaluated result{function.result().scalar, std::vector<Exact>(function.result().lanes)};
  function.evaluate(operands, arithmetic, result.lanes);
  return result;
}

inline Exact exact_of(std::string_view text, const Arithmetic& arithmetic = {}) {
  return evaluated(text, arithmetic).lanes[0];
}

// Each lane is "?" if undefined. Else its value, "|" and any other, and then "!" if prescribed,
// "~" if it has an allowance or "q" for a quotient.
inline std::string outcome(std::string_view text, const Arithmetic& arithmetic = {}) {
  constexpr std::array marks{"", "!", "~", "q"};
  const auto [scalar, lanes] = evaluated(text, arithmetic);
  std::string shown;
  for (const Exact& exact : lanes) {
    if (exact.rule == Exact::Rule::undefined) {
      shown += " ?";
      continue;
    }
    shown += " " + to_decimal(scalar, exact.bits);
    if (exact.other) shown += "|" + to_decimal(scalar, *exact.other);
    shown += marks[static_cast<std::size_t>(exact.rule)];
  }
  return shown.substr(1);
}

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

inline void expect_outcomes(Cases cases, const Arithmetic& arithmetic = {}) {
  for (const auto& [call, expected] : cases) EXPECT_EQ(outcome(call, arithmetic), expected) << call;
}

inline void expect_types(Cases cases, std::string_view wanted = "") {
  for (const auto& [use, expected] : cases) EXPECT_EQ(types_of(use, wanted), expected) << use;
}

inline Arithmetic with_freedom(FloatFreedom freedom) {
  Arithmetic arithmetic;
  arithmetic.freedoms.fill(freedom);
  return arithmetic;
}

// Patterns of every kind: any at all, those near the ends of a range, and moderate numbers.
class Patterns {
 public:
  Bits next(Scalar scalar) {
    const Bits any = random_();
    switch (random_() % 4) {
      case 0: return any & all_bits(scalar);
      case 1: return (any % 5 - 2 + (any >> 63) * sign_bit(scalar)) & all_bits(scalar);
      default: break;
    }
    if (!is_float(scalar)) return (any & all_bits(scalar)) >> random_() % (8 * size_of(scalar));
    const double number = std::uniform_real_distribution(-1.0, 1.0)(random_);
    const double scaled = std::ldexp(number, static_cast<int>(any % 9));
    return from_double(scalar, (any >> 32) % 4 == 0 ? std::round(2 * scaled) / 2 : scaled);
  }

 private:
  std::mt19937_64 random_;
};

}  // namespace shoat::reference
