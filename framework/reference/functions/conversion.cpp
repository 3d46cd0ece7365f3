// convert_TYPE and as_TYPE, and what vload_half and vstore_half do to a value.

#include <fmt/core.h>

#include <cmath>

#include "reference/functions/definition.h"

namespace shoat::reference {
namespace {

constexpr std::string_view convert_prefix = "convert_";
constexpr std::string_view as_prefix = "as_";
constexpr std::string_view load_name = "vload_half";
constexpr std::string_view store_name = "vstore_half";
constexpr std::string_view saturation_suffix = "_sat";
// In the order of Rounding.
constexpr std::array<std::string_view, 4> rounding_suffixes{"_rte", "_rtz", "_rtp", "_rtn"};

bool take_suffix(std::string_view& name, std::string_view suffix) {
  if (!name.ends_with(suffix)) return false;
  name.remove_suffix(suffix.size());
  return true;
}

std::optional<Rounding> take_rounding(std::string_view& name) {
  for (std::size_t i = 0; i < rounding_suffixes.size(); ++i) {
    if (take_suffix(name, rounding_suffixes[i])) return static_cast<Rounding>(i);
  }
  return std::nullopt;
}

// All that the name says, which leaves the parameter open.
std::optional<Typing> read_conversion(std::string_view name) {
  Typing typing;
  if (name.starts_with(convert_prefix)) {
    typing.rounding = take_rounding(name);
    typing.saturates = take_suffix(name, saturation_suffix);
  } else if (!name.starts_with(as_prefix)) {
    return std::nullopt;
  }
  const auto result = parse_element_type(name.substr(name.find('_') + 1));
  if (!result || (typing.saturates && is_float(result->scalar))) return std::nullopt;
  typing.result = *result;
  typing.width = result->lanes;
  return typing;
}

std::optional<Typing> convert_types(const Use& use) {
  Typing typing = read_conversion(use.name).value();
  const OperandType& operand = use.operands[0];
  if (operand.type && operand.type->lanes != typing.width) return std::nullopt;
  const Scalar floating = typing.result.scalar == Scalar::f64 ? Scalar::f64 : Scalar::f32;
  const ElementType literal{operand.is_floating_literal ? floating : Scalar::i32};
  typing.parameters = {operand.type.value_or(literal)};
  return typing;
}

std::optional<Typing> as_types(const Use& use) {
  Typing typing = read_conversion(use.name).value();
  const OperandType& operand = use.operands[0];
  const Scalar to = typing.result.scalar;
  const ElementType literal{operand.is_floating_literal ? floating_twin(to) : unsigned_twin(to)};
  typing.parameters = {operand.type.value_or(literal)};
  if (operand.type && operand.type->lanes != typing.width) return std::nullopt;
  if (size_of(typing.parameters[0].scalar) != size_of(to)) return std::nullopt;
  return typing;
}

std::optional<Typing> load_types(const Use& use) {
  const ElementType from = use.operands[0].type.value_or(ElementType{Scalar::f16});
  if (from.scalar != Scalar::f16) return std::nullopt;
  return Typing{vector_of(Scalar::f32, from.lanes), {from}, from.lanes};
}

std::optional<Typing> store_types(const Use& use) {
  const ElementType from = use.operands[0].type.value_or(ElementType{Scalar::f32});
  if (from.scalar != Scalar::f32 && from.scalar != Scalar::f64) return std::nullopt;
  Typing typing{vector_of(Scalar::f16, from.lanes), {from}, from.lanes};
  std::string_view name = use.name;
  typing.rounding = take_rounding(name);
  return typing;
}

double whole_number(double x, Rounding rounding) {
  switch (rounding) {
    case Rounding::nearest_even: return std::nearbyint(x);
    case Rounding::toward_zero: return std::trunc(x);
    case Rounding::up: return std::ceil(x);
    case Rounding::down: break;
  }
  return std::floor(x);
}

Exact floating_to_integer(const Call& call) {
  const Typing& typing = call.typing();
  const double x = call.real(0);
  if (std::isnan(x)) return typing.saturates ? call.wrapped(0) : undefined();
  const Wide lowest = lowest_of(call.result());
  const Wide highest = highest_of(call.result());
  const bool is_low = x < static_cast<double>(static_cast<std::int64_t>(lowest));
  if (is_low || x > static_cast<Real>(static_cast<Bits>(highest))) {
    return typing.saturates ? call.wrapped(is_low ? lowest : highest) : undefined();
  }
  const double whole = whole_number(x, typing.rounding.value_or(Rounding::toward_zero));
  const Wide magnitude = static_cast<Bits>(std::abs(whole));
  return call.wrapped(x < 0 ? -magnitude : magnitude);
}

Exact conversion(const Call& call) {
  if (is_float(call.result())) {
    return call.rounded(number_of(call.type(0), call.bits(0)),
                        call.typing().rounding.value_or(call.default_rounding(call.result())));
  }
  if (is_float(call.type(0))) return floating_to_integer(call);
  return call.typing().saturates ? call.saturated(call.integer(0)) : call.wrapped(call.integer(0));
}

constexpr Definition convert_definition{
    convert_prefix,
    {.arity = 1,
     .family = {.text = "any type with as many lanes as its result"},
     .resolver = convert_types},
    conversion};

constexpr Definition as_definition{
    as_prefix,
    {.arity = 1,
     .family = {.text = "any type with the lanes and the size of its result"},
     .resolver = as_types},
    [](const Call& call) { return call.pattern(call.bits(0)); }};

constexpr Definition load_definition{
    load_name,
    {.arity = 1, .family = {.text = "half, or a vector of it"}, .resolver = load_types},
    conversion,
    true};

constexpr Definition store_definition{store_name,
                                      {.arity = 1,
                                       .family = {.text = "float or double, or a vector of one"},
                                       .resolver = store_types},
                                      conversion,
                                      true};

}  // namespace

const Definition* find_conversion(std::string_view name) {
  if (name == load_name) return &load_definition;
  std::string_view stem = name;
  take_rounding(stem);
  if (stem == store_name) return &store_definition;
  if (!read_conversion(name)) return nullptr;
  return name.starts_with(as_prefix) ? &as_definition : &convert_definition;
}

std::vector<std::string> conversion_names() {
  std::vector<std::string> names{std::string(load_name)};
  const auto add_with_roundings = [&](const std::string& stem) {
    names.push_back(stem);
    for (const auto suffix : rounding_suffixes) names.push_back(stem + std::string(suffix));
  };
  add_with_roundings(std::string(store_name));
  for (const std::string_view scalar : scalar_names()) {
    for (const std::string_view lanes : {"", "2", "3", "4", "8", "16"}) {
      names.push_back(fmt::format("{}{}{}", as_prefix, scalar, lanes));
      for (const std::string_view saturation : {std::string_view(), saturation_suffix}) {
        const auto stem = fmt::format("{}{}{}{}", convert_prefix, scalar, lanes, saturation);
        if (read_conversion(stem)) add_with_roundings(stem);
      }
    }
  }
  return names;
}

}  // namespace shoat::reference
