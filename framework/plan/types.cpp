#include "plan/types.h"

#include <CL/cl_half.h>
#include <fmt/core.h>

#include <array>
#include <bit>
#include <cmath>

#include "plan/literal.h"
#include "plan/struct_type.h"

namespace shoat {
namespace {

std::string half_to_decimal(Bits bits) {
  constexpr int enough_digits = 5;
  const double value = to_double(Scalar::f16, bits);
  // Every half from 1024 up is an integer, which reads better in full than as 1.02e+03.
  int digits = std::abs(value) >= 10 ? int(std::log10(std::min(std::abs(value), 1e4))) + 1 : 1;
  for (;; ++digits) {
    std::string text = fmt::format("{:.{}g}", value, digits);
    if (digits == enough_digits || parse_literal(Scalar::f16, text) == bits) return text;
  }
}

}  // namespace

double half_to_double(Bits bits) { return cl_half_to_float(static_cast<cl_half>(bits)); }

Bits half_from_double(double value) { return cl_half_from_double(value, CL_HALF_RTE); }

long double number_of(Scalar scalar, Bits bits) {
  if (is_float(scalar)) return to_double(scalar, bits);
  const bool is_negative = is_signed_integer(scalar) && (bits & sign_bit(scalar)) != 0;
  return is_negative ? -static_cast<long double>((0 - bits) & all_bits(scalar))
                     : static_cast<long double>(bits);
}

std::string to_decimal(Scalar scalar, Bits bits) {
  if (scalar == Scalar::f16) return half_to_decimal(bits);
  if (scalar == Scalar::f32) return fmt::format("{}", static_cast<float>(to_double(scalar, bits)));
  if (scalar == Scalar::f64) return fmt::format("{}", to_double(scalar, bits));
  if (is_signed_integer(scalar) && (bits & sign_bit(scalar)) != 0) {
    return fmt::format("-{}", (0 - bits) & all_bits(scalar));
  }
  return fmt::format("{}", bits);
}

std::string to_hex(Scalar scalar, Bits bits) {
  return fmt::format("0x{:0{}x}", bits, 2 * size_of(scalar));
}

std::optional<ElementType> parse_element_type(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, std::uint8_t>, 6> widths{
      {{"", 1}, {"2", 2}, {"3", 3}, {"4", 4}, {"8", 8}, {"16", 16}}};
  for (std::size_t i = 0; i < scalar_facts.size(); ++i) {
    if (!name.starts_with(scalar_facts[i].name)) continue;
    for (const auto& [suffix, lanes] : widths) {
      if (name.substr(scalar_facts[i].name.size()) != suffix) continue;
      return ElementType{static_cast<Scalar>(i), lanes, std::bit_ceil(lanes)};
    }
  }
  return std::nullopt;
}

std::size_t ElementType::size() const {
  return structure ? structure->size() : slots * size_of(scalar);
}

Scalar ElementType::scalar_of(std::size_t lane) const {
  return structure ? structure->lanes()[lane].scalar : scalar;
}

std::string name_of(const ElementType& type) {
  if (type.structure) return type.structure->name();
  if (type.lanes == 1) return std::string(name_of(type.scalar));
  return fmt::format("{}{}", name_of(type.scalar), type.lanes);
}

std::vector<std::string_view> scalar_names() {
  std::vector<std::string_view> names;
  names.reserve(scalar_facts.size());
  for (const ScalarFacts& facts : scalar_facts) names.push_back(facts.name);
  return names;
}

}  // namespace shoat
