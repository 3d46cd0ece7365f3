// The operators.

#include <functional>

#include "reference/functions/definition.h"
#include "reference/functions/operator_types.h"
#include "reference/functions/precise.h"

namespace shoat::reference {
namespace {

bool is_in_range(Scalar integer, Wide number) {
  return number >= lowest_of(integer) && number <= highest_of(integer);
}

// Vectors of char and short wrap, as their scalars do by way of int.
Exact unless_overflowed(const Call& call, Wide number) {
  const Scalar type = call.result();
  const bool must_fit = type == Scalar::i32 || type == Scalar::i64;
  const Exact exact = call.wrapped(number);
  return must_fit && !is_in_range(type, number) ? undefined(exact) : exact;
}

Exact integer_sum(const Call& call) {
  return unless_overflowed(call, call.integer(0) + call.integer(1));
}

Exact integer_difference(const Call& call) {
  return unless_overflowed(call, call.integer(0) - call.integer(1));
}

Exact integer_product(const Call& call) {
  return unless_overflowed(call, static_cast<Wide>(call.product()));
}

template <bool gives_remainder>
Exact integer_division(const Call& call) {
  const Wide dividend = call.integer(0);
  const Wide divisor = call.integer(1);
  if (divisor == 0) return undefined();
  const Wide quotient = dividend / divisor;
  if (!is_in_range(call.result(), quotient)) return undefined();
  return call.wrapped(gives_remainder ? dividend - quotient * divisor : quotient);
}

template <Formula for_integers, auto for_floating>
Exact arithmetic_operation(const Call& call) {
  const Scalar type = call.result();
  if (!is_float(type)) return for_integers(call);
  return call.rounded(
      odd_result_of<for_floating>(type, precise_operand(call, 0), precise_operand(call, 1)),
      call.default_rounding(type));
}

Exact negated(const Call& call) {
  if (is_float(call.result())) return call.pattern(call.bits(0) ^ sign_bit(call.result()));
  return unless_overflowed(call, -call.integer(0));
}

template <class Operation>
Exact on_bits(const Call& call) {
  return call.pattern(Operation{}(call.bits(0), call.bits(1)));
}

Bits shift_count(const Call& call) { return call.bits(1) & (bit_count(call.result()) - 1); }

bool is_true(const Call& call, std::size_t operand) {
  return is_float(call.type(operand)) ? call.real(operand) != 0 : call.bits(operand) != 0;
}

constexpr Signature operator_of(std::size_t arity, std::optional<Typing> (*resolver)(const Use&),
                                std::string_view accepted) {
  return {.arity = arity, .family = {.text = accepted}, .resolver = resolver};
}

constexpr std::string_view mixed_operands =
    "scalars, vectors of one type, or a vector and a scalar that does not outrank its lanes";
constexpr Signature unary_arithmetic = operator_of(1, arithmetic_types, any_type.text);
constexpr Signature binary_arithmetic = operator_of(2, arithmetic_types, mixed_operands);
constexpr Signature binary_test = operator_of(2, comparison_types, mixed_operands);
constexpr Signature binary_integer = operator_of(
    2, bitwise_types,
    "integers: scalars, vectors of one type, or a vector and a scalar that does not outrank its "
    "lanes");
constexpr Signature shift = operator_of(
    2, shift_types, "integers, where the count is a scalar or has the lanes of what is shifted");
constexpr Signature conditional = operator_of(
    3, conditional_types,
    "an integer and two operands that '+' could take, which have the lanes and the size of a "
    "vector condition");

constexpr auto operator_table = std::to_array<Definition>({
    {"+", unary_arithmetic, [](const Call& c) { return c.pattern(c.bits(0)); }},
    {"-", unary_arithmetic, negated},
    {"+", binary_arithmetic, arithmetic_operation<integer_sum, mpfr_add>},
    {"-", binary_arithmetic, arithmetic_operation<integer_difference, mpfr_sub>},
    {"*", binary_arithmetic, arithmetic_operation<integer_product, mpfr_mul>},
    {"/", binary_arithmetic, arithmetic_operation<integer_division<false>, mpfr_div>},
    {"%", binary_integer, integer_division<true>},
    {"&", binary_integer, on_bits<std::bit_and<>>},
    {"|", binary_integer, on_bits<std::bit_or<>>},
    {"^", binary_integer, on_bits<std::bit_xor<>>},
    {"~", operator_of(1, bitwise_types, integer_types.text),
     [](const Call& c) { return c.wrapped(~c.bits(0)); }},
    {"<<", shift, [](const Call& c) { return c.wrapped(Wide{c.bits(0)} << shift_count(c)); }},
    {">>", shift, [](const Call& c) { return c.wrapped(c.integer(0) >> shift_count(c)); }},
    {"==", binary_test, compares<std::equal_to<>>},
    {"!=", binary_test, compares<std::not_equal_to<>>},
    {"<", binary_test, compares<std::less<>>},
    {"<=", binary_test, compares<std::less_equal<>>},
    {">", binary_test, compares<std::greater<>>},
    {">=", binary_test, compares<std::greater_equal<>>},
    {"!", operator_of(1, comparison_types, any_type.text),
     [](const Call& c) { return c.truth(!is_true(c, 0)); }},
    {"&&", binary_test, [](const Call& c) { return c.truth(is_true(c, 0) && is_true(c, 1)); }},
    {"||", binary_test, [](const Call& c) { return c.truth(is_true(c, 0) || is_true(c, 1)); }},
    {"?:", conditional, [](const Call& c) { return c.pattern(c.bits(selects(c, 0) ? 1 : 2)); }},
});

}  // namespace

std::span<const Definition> operators() { return operator_table; }

}  // namespace shoat::reference
