#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shoat {

enum class Scalar : std::uint8_t { i8, u8, i16, u16, i32, u32, i64, u64, f16, f32, f64 };

// The bit pattern of one scalar, zero-extended.
using Bits = std::uint64_t;

// The shape of an IEEE 754 type.
struct FloatFormat {
  int fraction_bits;
  int exponent_bias;
};

struct ScalarFacts {
  std::string_view name;
  std::size_t size;
  bool signed_integer;
  FloatFormat format;
};

// In the order of Scalar.
inline constexpr std::array<ScalarFacts, 11> scalar_facts{{
    {"char", 1, true},
    {"uchar", 1, false},
    {"short", 2, true},
    {"ushort", 2, false},
    {"int", 4, true},
    {"uint", 4, false},
    {"long", 8, true},
    {"ulong", 8, false},
    {"half", 2, false, {10, 15}},
    {"float", 4, false, {23, 127}},
    {"double", 8, false, {52, 1023}},
}};

constexpr const ScalarFacts& facts_of(Scalar scalar) {
  return scalar_facts[static_cast<std::size_t>(scalar)];
}

constexpr std::string_view name_of(Scalar scalar) { return facts_of(scalar).name; }
constexpr std::size_t size_of(Scalar scalar) { return facts_of(scalar).size; }
constexpr bool is_float(Scalar scalar) { return scalar >= Scalar::f16; }
constexpr bool is_signed_integer(Scalar scalar) { return facts_of(scalar).signed_integer; }
constexpr FloatFormat format_of(Scalar floating) { return facts_of(floating).format; }
constexpr Bits all_bits(Scalar scalar) { return ~Bits{0} >> (64 - 8 * size_of(scalar)); }
constexpr Bits sign_bit(Scalar scalar) { return Bits{1} << (8 * size_of(scalar) - 1); }

// Of floating scalars.
constexpr Bits smallest_normal_bits(Scalar floating) {
  return Bits{1} << format_of(floating).fraction_bits;
}
constexpr Bits infinity_bits(Scalar floating) {
  return sign_bit(floating) - smallest_normal_bits(floating);
}
constexpr Bits magnitude_bits(Scalar floating, Bits bits) { return bits & ~sign_bit(floating); }
constexpr bool is_finite(Scalar floating, Bits bits) {
  return magnitude_bits(floating, bits) < infinity_bits(floating);
}
constexpr bool is_nan(Scalar floating, Bits bits) {
  return magnitude_bits(floating, bits) > infinity_bits(floating);
}
constexpr bool is_subnormal(Scalar floating, Bits bits) {
  return magnitude_bits(floating, bits) != 0 &&
         magnitude_bits(floating, bits) < smallest_normal_bits(floating);
}

// Any scalar as it is, but for a signalling NaN.
constexpr Bits quieted(Scalar scalar, Bits bits) {
  return is_float(scalar) && is_nan(scalar, bits) ? bits | smallest_normal_bits(scalar) >> 1 : bits;
}

double half_to_double(Bits bits);
Bits half_from_double(double value);

// The exact value of a floating scalar.
inline double to_double(Scalar floating, Bits bits) {
  if (floating == Scalar::f32) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  return floating == Scalar::f16 ? half_to_double(bits) : std::bit_cast<double>(bits);
}

// The exact value of any scalar, where long double has 64 bits of precision or more.
long double number_of(Scalar scalar, Bits bits);

// The nearest value of a floating type.
inline Bits from_double(Scalar floating, double value) {
  if (floating == Scalar::f32) return std::bit_cast<std::uint32_t>(static_cast<float>(value));
  return floating == Scalar::f16 ? half_from_double(value) : std::bit_cast<Bits>(value);
}

// The shortest decimal text that reads back as the same value.
std::string to_decimal(Scalar scalar, Bits bits);
std::string to_hex(Scalar scalar, Bits bits);

// Calls `visitor` with a zero of the unsigned type that has the scalar's size, so that a loop
// over a buffer is compiled once for each size.
template <class Visitor>
decltype(auto) with_storage_type(Scalar scalar, Visitor&& visitor) {
  switch (size_of(scalar)) {
    case 1: return visitor(std::uint8_t{});
    case 2: return visitor(std::uint16_t{});
    case 4: return visitor(std::uint32_t{});
    default: return visitor(std::uint64_t{});
  }
}

template <class Storage>
Bits load(const std::byte* array, std::size_t index) {
  Storage value;
  std::memcpy(&value, array + index * sizeof value, sizeof value);
  return value;
}

template <class Storage>
void store(std::byte* array, std::size_t index, Bits bits) {
  const auto value = static_cast<Storage>(bits);
  std::memcpy(array + index * sizeof value, &value, sizeof value);
}

class StructType;

// A scalar, a vector or a struct, as it lies in memory.
struct ElementType {
  Scalar scalar = Scalar::i32;  // For a struct, one that can hold the bits of any.
  std::uint32_t lanes = 1;      // The scalars that carry a value.
  std::uint32_t slots = 1;      // The scalars that a vector occupies: a 3-vector takes four.
  std::shared_ptr<const StructType> structure;

  std::size_t size() const;
  Scalar scalar_of(std::size_t lane) const;
  bool operator==(const ElementType&) const = default;
};

// Reads an OpenCL C name such as "uint" or "float3".
std::optional<ElementType> parse_element_type(std::string_view name);
std::string name_of(const ElementType& type);
std::vector<std::string_view> scalar_names();

}  // namespace shoat
