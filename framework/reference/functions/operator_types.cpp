#include "reference/functions/operator_types.h"

namespace shoat::reference {
namespace {

// Scalar lists the types by OpenCL's rank, and once they are promoted that is C's rank as well.
Scalar promoted(Scalar scalar) { return std::max(scalar, Scalar::i32); }

bool has_floating_literal(std::span<const OperandType> operands) {
  return std::ranges::any_of(operands, &OperandType::is_floating_literal);
}

// The type of the highest rank, where any vector outranks any scalar.
std::optional<ElementType> highest_ranking(std::span<const OperandType> operands) {
  const auto rank = [](const ElementType& type) { return std::pair(type.lanes > 1, type.scalar); };
  std::optional<ElementType> highest;
  for (const OperandType& operand : operands) {
    if (operand.type && (!highest || rank(*operand.type) > rank(*highest))) highest = operand.type;
  }
  return highest;
}

// Converts and widens every operand to `common`, if the rules allow that.
std::optional<Typing> converted_to(const ElementType& common,
                                   std::span<const OperandType> operands) {
  if (has_floating_literal(operands) && !is_float(common.scalar)) return std::nullopt;
  Typing typing{.result = common, .width = common.lanes, .common = common.scalar};
  for (const OperandType& operand : operands) {
    const ElementType own = operand.type.value_or(ElementType{common.scalar});
    if (own.lanes > 1 ? own != common : own.scalar > common.scalar) return std::nullopt;
    typing.parameters.push_back(own);
  }
  return typing;
}

std::optional<Typing> usual_conversions(std::span<const OperandType> operands,
                                        const std::optional<ElementType>& wanted) {
  const ElementType hint = wanted.value_or(ElementType{});
  const std::optional<ElementType> highest = highest_ranking(operands);
  ElementType common = highest.value_or(vector_of(hint.scalar, hint.lanes));
  const bool is_settled = highest && highest->lanes > 1;
  if (!is_settled && has_floating_literal(operands) && !is_float(common.scalar)) {
    common.scalar = is_float(hint.scalar) ? hint.scalar : Scalar::f32;
  }
  if (common.lanes == 1) common.scalar = promoted(common.scalar);
  return converted_to(common, operands);
}

std::optional<ElementType> if_integer(const std::optional<ElementType>& type) {
  return type && !is_float(type->scalar) ? type : std::nullopt;
}

bool is_integer_operand(const OperandType& operand) {
  return operand.type ? !is_float(operand.type->scalar) : !operand.is_floating_literal;
}

// Scalar branches are widened to a vector condition, and are not promoted.
std::optional<Typing> branches_beside(const ElementType& condition, const Use& use) {
  const auto branches = use.operands.subspan(1);
  Scalar scalar = condition.scalar;
  if (use.wanted && size_of(use.wanted->scalar) == size_of(scalar)) scalar = use.wanted->scalar;
  if (has_floating_literal(branches)) scalar = floating_twin(scalar);
  if (const auto highest = highest_ranking(branches)) scalar = highest->scalar;
  if (size_of(scalar) != size_of(condition.scalar)) return std::nullopt;
  return converted_to(vector_of(scalar, condition.lanes), branches);
}

}  // namespace

std::optional<Typing> arithmetic_types(const Use& use) {
  return usual_conversions(use.operands, use.wanted);
}

std::optional<Typing> bitwise_types(const Use& use) {
  if (!std::ranges::all_of(use.operands, is_integer_operand)) return std::nullopt;
  return usual_conversions(use.operands, if_integer(use.wanted));
}

std::optional<Typing> comparison_types(const Use& use) {
  auto typing = usual_conversions(use.operands, std::nullopt);
  if (typing) typing->result = truth_type(typing->result);
  return typing;
}

std::optional<Typing> shift_types(const Use& use) {
  if (!std::ranges::all_of(use.operands, is_integer_operand)) return std::nullopt;
  const ElementType count = use.operands[1].type.value_or(ElementType{});
  auto typing =
      usual_conversions(use.operands.first(1), count.lanes > 1 ? count : if_integer(use.wanted));
  if (!typing || (count.lanes > 1 && count.lanes != typing->width)) return std::nullopt;
  // Converting the count too keeps its low bits, which are all that matter.
  typing->parameters.push_back(count);
  return typing;
}

std::optional<Typing> conditional_types(const Use& use) {
  if (!is_integer_operand(use.operands[0])) return std::nullopt;
  const ElementType condition = use.operands[0].type.value_or(ElementType{});
  auto typing = condition.lanes > 1 ? branches_beside(condition, use)
                                    : usual_conversions(use.operands.subspan(1), use.wanted);
  if (!typing) return std::nullopt;
  typing->parameters.insert(typing->parameters.begin(), condition);
  typing->first_converted = 1;
  typing->width = condition.lanes;
  return typing;
}

}  // namespace shoat::reference
