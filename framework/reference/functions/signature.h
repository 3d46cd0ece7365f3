#pragma once

// The types that a function takes and gives.

#include <bit>

#include "reference/functions/call.h"

namespace shoat::reference {

// One use of a function, before its types are settled.
struct Use {
  std::string_view name;
  std::span<const OperandType> operands;
  std::optional<ElementType> wanted;
};

// A type, as it follows from the generic type T.
enum class Shape : std::uint8_t {
  generic,
  generic_or_scalar,
  scalar,
  ints,  // With the lanes of T, as are the rest but one_int.
  ints_or_int,
  one_int,
  unsigned_twin,  // A twin has the size of T.
  integer_twin,
  floating_twin,
  doubled,
  truth,
};

// The types that T may be.
struct Family {
  bool (*has)(Scalar scalar, std::uint32_t lanes) = nullptr;
  std::string_view text;
};

struct Signature {
  std::size_t arity = 0;
  Family family;
  Shape result = Shape::generic;
  std::array<Shape, most_operands> operands{};
  bool is_lanewise = true;
  // For types that follow from no T. Then the family's text says all that is accepted.
  std::optional<Typing> (*resolver)(const Use&) = nullptr;
};

// Nothing if the operands, which are as many as it takes, do not fit.
std::optional<Typing> resolve(const Signature& signature, const Use& use);

// What a signature accepts, in words.
std::string describe(const Signature& signature);

inline ElementType vector_of(Scalar scalar, std::uint32_t lanes) {
  return {scalar, lanes, std::bit_ceil(lanes)};
}

Scalar signed_twin(Scalar scalar);
Scalar unsigned_twin(Scalar scalar);
// A char has none, and gets half.
Scalar floating_twin(Scalar scalar);

// What a comparison of two values of this type gives.
ElementType truth_type(const ElementType& compared);

inline constexpr Family any_type{[](Scalar, std::uint32_t) { return true; },
                                 "any scalar or vector"};
inline constexpr Family floating_types{[](Scalar s, std::uint32_t) { return is_float(s); },
                                       "half, float or double, or a vector of one"};
inline constexpr Family integer_types{[](Scalar s, std::uint32_t) { return !is_float(s); },
                                      "an integer type, or a vector of one"};

inline constexpr Signature one_floating{1, floating_types};
inline constexpr Signature two_floating{2, floating_types};
inline constexpr Signature three_floating{3, floating_types};

}  // namespace shoat::reference
