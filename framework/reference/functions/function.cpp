#include "reference/functions/function.h"

#include <fmt/format.h>

#include "base/diagnostic.h"
#include "base/text.h"
#include "reference/functions/definition.h"
#include "reference/functions/relaxed.h"

namespace shoat::reference {

struct Instance {
  const Definition* definition;
  Typing typing;
  const Accuracy* accuracy;  // Null for an integer result.
};

namespace {

auto builtin_tables() {
  return std::array{maths_functions(),   part_functions(),      common_functions(),
                    integer_functions(), geometric_functions(), relational_functions()};
}

std::vector<const Definition*> definitions_named(std::string_view name) {
  if (const Definition* conversion = find_conversion(name)) return {conversion};
  std::vector<const Definition*> found;
  const auto search = [&](std::span<const Definition> table) {
    for (const Definition& definition : table) {
      if (definition.name == name) found.push_back(&definition);
    }
  };
  search(operators());
  std::ranges::for_each(builtin_tables(), search);
  return found;
}

Error unknown_function(std::string_view name) {
  const std::vector<std::string> names = builtin_names();
  const auto closest = closest_word(name, {names.begin(), names.end()});
  return Error(fmt::format("unknown function {}", in_quotes(name)),
               closest ? fmt::format("did you mean '{}'?", *closest)
                       : "expected a built-in of OpenCL C, such as sin, clamp or convert_int4_sat");
}

const Definition& find_definition(std::string_view name, std::size_t operands) {
  const std::vector<const Definition*> named = definitions_named(name);
  if (named.empty()) throw unknown_function(name);
  for (const Definition* definition : named) {
    if (definition->signature.arity == operands) return *definition;
  }
  const std::string stored = std::string(name) + ".stored";
  throw Error(fmt::format("'{}' takes {}, not {}", name,
                          counted(named.back()->signature.arity, "operand"), operands),
              definitions_named(stored).empty()
                  ? ""
                  : fmt::format("leave the pointer out: '{}' gives what is stored there", stored));
}

std::string operand_text(const OperandType& operand) {
  if (operand.type) return name_of(*operand.type);
  return operand.is_floating_literal ? "a floating literal" : "an integer literal";
}

Typing settle_types(const Signature& signature, const Use& use) {
  const bool has_struct = std::ranges::any_of(use.operands, [](const OperandType& operand) {
    return operand.type && operand.type->structure;
  });
  if (auto typing = has_struct ? std::nullopt : resolve(signature, use)) return std::move(*typing);
  std::vector<std::string> given(use.operands.size());
  std::ranges::transform(use.operands, given.begin(), operand_text);
  throw Error(fmt::format("'{}' cannot take ({})", use.name, fmt::join(given, ", ")),
              "it takes " + describe(signature));
}

}  // namespace

Function::Function(std::string_view name, std::span<const OperandType> operands,
                   const std::optional<ElementType>& wanted)
    : name_(name) {
  const Definition& definition = find_definition(name, operands.size());
  Typing typing = settle_types(definition.signature, {name, operands, wanted});
  result_ = typing.result;
  parameters_ = typing.parameters;
  const Accuracy* accuracy = is_float(result_.scalar) ? &accuracy_of(definition.name) : nullptr;
  instance_ = std::make_shared<Instance>(Instance{&definition, std::move(typing), accuracy});
}

Limit Function::limit(const Arithmetic& arithmetic) const {
  const Accuracy* accuracy = instance_->accuracy;
  if (accuracy == nullptr) return {};
  const Limit strict = strict_limit(*accuracy, instance_->typing, arithmetic);
  return arithmetic.unsafe_math ? relaxed_limit(accuracy->relaxed, result_.scalar, strict) : strict;
}

bool Function::is_lanewise() const { return instance_->definition->signature.is_lanewise; }

bool Function::is_conversion() const { return find_conversion(name_) != nullptr; }

Arithmetic Function::arithmetic_on(Arithmetic device) const {
  FloatFreedom& for_float = device.freedoms[static_cast<std::size_t>(Scalar::f32)];
  FloatFreedom& for_half = device.freedoms[static_cast<std::size_t>(Scalar::f16)];
  if (name_.starts_with("half_") || name_.starts_with("native_"))
    for_float.flushes_subnormals = true;
  if (instance_->definition->only_stores_half) {
    for_half = for_float;
    for_half.flushes_subnormals = false;
  }
  return device;
}

bool Function::rounds_to_nearest(const Arithmetic& arithmetic) const {
  const std::optional<Rounding> named = instance_->typing.rounding;
  return named ? named == Rounding::nearest_even
               : !arithmetic.freedom(result_.scalar).rounds_to_zero;
}

void Function::evaluate(std::span<const Lanes> operands, const Arithmetic& arithmetic,
                        std::span<Exact> out) const {
  const auto& [definition, typing, accuracy] = *instance_;
  Call call(typing, operands.first(parameters_.size()), arithmetic);
  for (std::size_t lane = 0; lane < result_.lanes; ++lane) {
    call.move_to(lane);
    Exact& exact = out[lane];
    exact = definition->evaluate(call);
    if (accuracy == nullptr) continue;
    if (arithmetic.unsafe_math) exact = relaxed_result(*accuracy, call, exact);
    if (exact.rule == Exact::Rule::allowance && limit(arithmetic).kind == Limit::Kind::none) {
      exact.rule = Exact::Rule::limit;
    }
  }
}

std::vector<std::string> builtin_names() {
  std::vector<std::string> names;
  for (const auto table : builtin_tables()) {
    for (const Definition& definition : table) names.emplace_back(definition.name);
  }
  std::ranges::move(conversion_names(), std::back_inserter(names));
  return names;
}

}  // namespace shoat::reference
