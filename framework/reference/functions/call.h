#pragma once

// What a definition is given for one lane of a result, and the ways in which it answers.

#include <algorithm>

#include "reference/functions/rounding.h"

namespace shoat::reference {

inline constexpr std::size_t most_operands = 3;

// The types of one use of a function.
struct Typing {
  ElementType result;
  std::vector<ElementType> parameters;
  std::uint32_t width = 1;       // The lanes of the first operand, once a scalar is widened.
  std::optional<Scalar> common;  // What an operator converts its operands to.
  std::size_t first_converted = 0;
  std::optional<Rounding> rounding;  // From the name of a conversion.
  bool saturates = false;            // Likewise.
};

class Call {
 public:
  Call(const Typing& typing, std::span<const Lanes> operands, const Arithmetic& arithmetic)
      : typing_(typing), operands_(operands), arithmetic_(arithmetic) {}

  void move_to(std::size_t lane) { lane_ = lane; }
  std::size_t lane() const { return lane_; }
  std::size_t width() const { return typing_.width; }
  std::size_t count() const { return operands_.size(); }
  const Typing& typing() const { return typing_; }
  const Arithmetic& arithmetic() const { return arithmetic_; }
  Scalar result() const { return typing_.result.scalar; }
  bool may_flush() const { return arithmetic_.freedom(result()).flushes_subnormals; }

  Scalar type(std::size_t operand) const {
    return typing_.common && operand >= typing_.first_converted
               ? *typing_.common
               : typing_.parameters[operand].scalar;
  }

  Bits bits(std::size_t operand, std::size_t lane) const {
    const ElementType& own = typing_.parameters[operand];
    const Bits given = operands_[operand][own.lanes == 1 ? 0 : lane];
    return own.scalar == type(operand) ? given : converted(own.scalar, type(operand), given);
  }
  double real(std::size_t operand, std::size_t lane) const {
    return to_double(type(operand), bits(operand, lane));
  }

  Bits bits(std::size_t operand) const { return bits(operand, lane_); }
  double real(std::size_t operand) const { return real(operand, lane_); }
  Wide integer(std::size_t operand) const { return integer_of(type(operand), bits(operand)); }
  // The low 128 bits of the product of the first two operands.
  UnsignedWide product() const { return UnsignedWide(integer(0)) * UnsignedWide(integer(1)); }

  bool has_signalling_nan() const;

  // What the device does where no rounding is named.
  Rounding default_rounding(Scalar floating) const {
    return arithmetic_.freedom(floating).rounds_to_zero ? Rounding::toward_zero
                                                        : Rounding::nearest_even;
  }

  // The result with this pattern.
  Exact pattern(Bits bits) const { return {.value = number_of(result(), bits), .bits = bits}; }

  Exact wrapped(Wide number) const {
    return pattern(static_cast<Bits>(number) & all_bits(result()));
  }
  Exact saturated(Wide number) const {
    return wrapped(std::clamp(number, lowest_of(result()), highest_of(result())));
  }
  Exact truth(bool holds) const { return wrapped(holds ? (width() == 1 ? 1 : -1) : 0); }

  // A floating result. One that is zero, infinite or a NaN before rounding is an edge case.
  Exact rounded(Real value, Rounding rounding) const;
  // The same for a built-in, which may round to the nearest even where the device does not.
  Exact rounded(Real value) const;

 private:
  Bits converted(Scalar from, Scalar to, Bits bits) const;

  const Typing& typing_;
  std::span<const Lanes> operands_;
  const Arithmetic& arithmetic_;
  std::size_t lane_ = 0;
};

// `exact` still shows what the formula gives, where there is such a thing.
inline Exact undefined(Exact exact = {}) {
  exact.rule = Exact::Rule::undefined;
  return exact;
}

inline Exact prescribed(Exact exact) {
  exact.rule = Exact::Rule::prescribed;
  return exact;
}

inline Exact unprescribed(Exact exact) {
  if (exact.rule == Exact::Rule::prescribed) exact.rule = Exact::Rule::limit;
  return exact;
}

inline Exact within(Real allowance, Exact exact) {
  exact.rule = Exact::Rule::allowance;
  exact.allowance = allowance;
  return exact;
}

inline Exact or_else(Bits other, Exact exact) {
  if (other != exact.bits) exact.other = other;
  return exact;
}

}  // namespace shoat::reference
