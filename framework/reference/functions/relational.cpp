// The relational functions, and the shuffles.

#include <cmath>
#include <functional>

#include "reference/functions/definition.h"

namespace shoat::reference {
namespace {

bool has_top_bit(const Call& call, std::size_t operand, std::size_t lane) {
  return (call.bits(operand, lane) & sign_bit(call.type(operand))) != 0;
}

std::size_t count_top_bits(const Call& call) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < call.width(); ++i) count += has_top_bit(call, 0, i) ? 1 : 0;
  return count;
}

bool is_unordered(const Call& call) { return std::isunordered(call.real(0), call.real(1)); }

Exact selected_bits(const Call& call) {
  return call.pattern((call.bits(0) & ~call.bits(2)) | (call.bits(1) & call.bits(2)));
}

Exact shuffled(const Call& call) {
  const std::size_t sources = call.count() - 1;
  const std::size_t index = call.bits(sources) % (sources * call.width());
  return call.pattern(call.bits(index / call.width(), index % call.width()));
}

bool can_shuffle(const ElementType& type) { return type.lanes != 1 && type.lanes != 3; }

std::optional<Typing> shuffle_types(const Use& use) {
  const std::optional<ElementType>& source = use.operands.front().type;
  if (!source || !can_shuffle(*source)) return std::nullopt;
  if (use.operands.size() == 3 && use.operands[1].type != source) return std::nullopt;
  const OperandType& mask = use.operands.back();
  const Scalar index = unsigned_twin(source->scalar);
  const ElementType lanes =
      mask.type.value_or(vector_of(index, use.wanted.value_or(*source).lanes));
  if (mask.is_floating_literal || lanes.scalar != index || !can_shuffle(lanes)) return std::nullopt;
  Typing typing{.result = vector_of(source->scalar, lanes.lanes), .width = source->lanes};
  typing.parameters.assign(use.operands.size(), *source);
  typing.parameters.back() = mask.type.value_or(ElementType{index});
  return typing;
}

constexpr Signature shuffle_of(std::size_t arity) {
  return {.arity = arity,
          .family = {.text = "vectors of 2, 4, 8 or 16 lanes, the last being a mask of unsigned "
                             "integers of the size of the others' scalar"},
          .is_lanewise = false,
          .resolver = shuffle_types};
}

constexpr Signature test_of_one{1, floating_types, Shape::truth};
constexpr Signature test_of_two{2, floating_types, Shape::truth};
constexpr Signature test_of_lanes{
    .arity = 1,
    .family = {[](Scalar s, std::uint32_t) { return is_signed_integer(s); },
               "char, short, int or long, or a vector of one"},
    .result = Shape::one_int,
    .is_lanewise = false};
constexpr Signature two_and_condition{
    3, any_type, Shape::generic, {Shape::generic, Shape::generic, Shape::integer_twin}};

constexpr auto relational_table = std::to_array<Definition>({
    {"all", test_of_lanes,
     [](const Call& c) { return c.wrapped(count_top_bits(c) == c.width() ? 1 : 0); }},
    {"any", test_of_lanes, [](const Call& c) { return c.wrapped(count_top_bits(c) > 0 ? 1 : 0); }},
    {"bitselect", {3, any_type}, selected_bits},
    {"isequal", test_of_two, compares<std::equal_to<>>},
    {"isfinite", test_of_one, [](const Call& c) { return c.truth(std::isfinite(c.real(0))); }},
    {"isgreater", test_of_two, compares<std::greater<>>},
    {"isgreaterequal", test_of_two, compares<std::greater_equal<>>},
    {"isinf", test_of_one, [](const Call& c) { return c.truth(std::isinf(c.real(0))); }},
    {"isless", test_of_two, compares<std::less<>>},
    {"islessequal", test_of_two, compares<std::less_equal<>>},
    {"islessgreater", test_of_two,
     [](const Call& c) { return c.truth(std::islessgreater(c.real(0), c.real(1))); }},
    {"isnan", test_of_one, [](const Call& c) { return c.truth(std::isnan(c.real(0))); }},
    {"isnormal", test_of_one,
     [](const Call& c) { return c.truth(is_normal(c.type(0), c.bits(0))); }},
    {"isnotequal", test_of_two, compares<std::not_equal_to<>>},
    {"isordered", test_of_two, [](const Call& c) { return c.truth(!is_unordered(c)); }},
    {"isunordered", test_of_two, [](const Call& c) { return c.truth(is_unordered(c)); }},
    {"select", two_and_condition,
     [](const Call& c) { return c.pattern(c.bits(selects(c, 2) ? 1 : 0)); }},
    {"shuffle", shuffle_of(2), shuffled},
    {"shuffle2", shuffle_of(3), shuffled},
    {"signbit", test_of_one, [](const Call& c) { return c.truth(has_top_bit(c, 0, c.lane())); }},
});

}  // namespace

bool selects(const Call& call, std::size_t condition) {
  return call.width() == 1 ? call.bits(condition) != 0 : has_top_bit(call, condition, call.lane());
}

std::span<const Definition> relational_functions() { return relational_table; }

}  // namespace shoat::reference
