#include "reference/functions/signature.h"

#include <fmt/format.h>

namespace shoat::reference {
namespace {

// Where nothing else decides, a literal is an int or a float.
constexpr std::array scalars_by_preference{Scalar::i32, Scalar::f32, Scalar::u32, Scalar::i64,
                                           Scalar::u64, Scalar::f64, Scalar::i16, Scalar::u16,
                                           Scalar::f16, Scalar::i8,  Scalar::u8};

ElementType type_of(Shape shape, const ElementType& generic) {
  const auto with = [&](Scalar scalar) { return vector_of(scalar, generic.lanes); };
  switch (shape) {
    case Shape::generic:
    case Shape::generic_or_scalar: return generic;
    case Shape::scalar: return {generic.scalar};
    case Shape::ints:
    case Shape::ints_or_int: return with(Scalar::i32);
    case Shape::one_int: return {Scalar::i32};
    case Shape::unsigned_twin: return with(unsigned_twin(generic.scalar));
    case Shape::integer_twin: return with(signed_twin(generic.scalar));
    case Shape::floating_twin: return with(floating_twin(generic.scalar));
    case Shape::doubled: return with(static_cast<Scalar>(static_cast<int>(generic.scalar) + 2));
    case Shape::truth: break;
  }
  return truth_type(generic);
}

std::optional<ElementType> parameter_for(Shape shape, const ElementType& generic,
                                         const OperandType& operand) {
  const ElementType full = type_of(shape, generic);
  const ElementType scalar{full.scalar};
  if (!operand.type) {
    if (operand.is_floating_literal && !is_float(full.scalar)) return std::nullopt;
    return scalar;
  }
  const bool takes_scalar = shape == Shape::generic_or_scalar || shape == Shape::ints_or_int;
  const bool fits =
      operand.type == full || (takes_scalar && operand.type == scalar) ||
      (shape == Shape::integer_twin && operand.type == type_of(Shape::unsigned_twin, generic));
  return fits ? operand.type : std::nullopt;
}

std::optional<Typing> typing_with(const ElementType& generic, const Signature& signature,
                                  const Use& use) {
  Typing typing{.result = type_of(signature.result, generic), .width = generic.lanes};
  for (std::size_t i = 0; i < signature.arity; ++i) {
    const auto parameter = parameter_for(signature.operands[i], generic, use.operands[i]);
    if (!parameter) return std::nullopt;
    typing.parameters.push_back(*parameter);
  }
  return typing;
}

int likeness(const ElementType& result, const std::optional<ElementType>& wanted) {
  if (!wanted || result.scalar != wanted->scalar) return 0;
  return result.lanes == wanted->lanes ? 2 : 1;
}

std::string_view text_of(Shape operand) {
  switch (operand) {
    case Shape::generic_or_scalar: return "T or its scalar";
    case Shape::ints: return "an int for each lane of T";
    case Shape::ints_or_int: return "one int or an int for each lane of T";
    case Shape::unsigned_twin: return "the unsigned type of T's size and lanes";
    case Shape::integer_twin: return "an integer type of T's size and lanes";
    default: return "T";
  }
}

}  // namespace

std::optional<Typing> resolve(const Signature& signature, const Use& use) {
  if (signature.resolver != nullptr) return signature.resolver(use);
  std::optional<Typing> best;
  for (const std::uint32_t lanes : {1, 2, 3, 4, 8, 16}) {
    for (const Scalar scalar : scalars_by_preference) {
      if (!signature.family.has(scalar, lanes)) continue;
      auto typing = typing_with(vector_of(scalar, lanes), signature, use);
      if (!typing) continue;
      if (!best || likeness(typing->result, use.wanted) > likeness(best->result, use.wanted)) {
        best = std::move(typing);
      }
    }
  }
  return best;
}

std::string describe(const Signature& signature) {
  if (signature.resolver != nullptr || signature.arity == 1) {
    return std::string(signature.family.text);
  }
  std::vector<std::string_view> operands(signature.arity);
  for (std::size_t i = 0; i < signature.arity; ++i) operands[i] = text_of(signature.operands[i]);
  return fmt::format("({}), where T is {}", fmt::join(operands, ", "), signature.family.text);
}

Scalar signed_twin(Scalar scalar) {
  return static_cast<Scalar>(2 * std::countr_zero(size_of(scalar)));
}

Scalar unsigned_twin(Scalar scalar) {
  return static_cast<Scalar>(static_cast<int>(signed_twin(scalar)) + 1);
}

Scalar floating_twin(Scalar scalar) {
  if (size_of(scalar) == 8) return Scalar::f64;
  return size_of(scalar) == 4 ? Scalar::f32 : Scalar::f16;
}

ElementType truth_type(const ElementType& compared) {
  if (compared.lanes == 1) return {Scalar::i32};
  return vector_of(signed_twin(compared.scalar), compared.lanes);
}

}  // namespace shoat::reference
