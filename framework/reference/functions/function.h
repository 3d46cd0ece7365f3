#pragma once

// The built-ins and operators of OpenCL C: their types, exact values and limits of error.

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plan/arithmetic.h"

namespace shoat::reference {

// Holds every scalar of OpenCL, with at least 11 bits more than a double and a far wider range.
using Real = long double;

// The lanes of one operand.
using Lanes = std::array<Bits, 16>;

// What the specification says of one scalar of a result.
struct Exact {
  enum class Rule : std::uint8_t {
    limit,       // Within the function's Limit of `value`. For an integer, equal to `bits`.
    prescribed,  // An edge case: `bits` and nothing else, though one NaN is as good as another.
    allowance,   // Within `allowance` of `value`, as an absolute distance.
    quotient,    // Of remquo: `bits` in its lowest seven bits and, unless it is zero, in its sign.
    undefined,   // Any value.
  };

  // For a floating result, before it is rounded to its type. A long one is cut toward zero, 11 or
  // more bits past the type's last, and made odd, so that it compares with any shorter number as
  // the true value does.
  Real value = 0;
  Real allowance = 0;
  Bits bits = 0;              // The right result, correctly rounded.
  std::optional<Bits> other;  // A second result that is right under every rule.
  Rule rule = Rule::limit;
};

// The error that a floating result may have.
struct Limit {
  enum class Kind : std::uint8_t {
    correctly_rounded,  // It must be Exact::bits. Also for what needs no rounding, and integers.
    ulp,
    allowance,  // Each Exact has its own.
    none,       // It is left to the driver.
  };

  Kind kind = Kind::correctly_rounded;
  double ulp = 0;
};

// What is known of an operand's type before its function is chosen.
struct OperandType {
  std::optional<ElementType> type;  // With none it is a literal, which takes the type that fits.
  bool is_floating_literal = false;
};

struct Instance;

// A built-in or an operator, with the types of one use of it.
//
// An operator's name is its sign, or "?:". "frexp.stored" is what frexp writes through its pointer.
class Function {
 public:
  // `wanted` is the type that the result will need, if that is known: it settles what the operands
  // do not. Throws an Error with no place, and a hint, for an unknown name or types that do not
  // fit.
  Function(std::string_view name, std::span<const OperandType> operands,
           const std::optional<ElementType>& wanted);

  const std::string& name() const { return name_; }
  const ElementType& result() const { return result_; }
  // The type of each operand, a literal's included. It may be a scalar beside vectors.
  const std::vector<ElementType>& parameters() const { return parameters_; }

  Limit limit(const Arithmetic& arithmetic) const;

  // Whether a lane of the result depends only on that lane of each operand, and on whether the
  // result is a vector. It does not for dot, any or shuffle.
  bool is_lanewise() const;

  bool is_conversion() const;

  // The rules that hold for it on a `device`: half_sin may flush subnormals where that keeps them,
  // and vstore_half must keep them where it flushes.
  Arithmetic arithmetic_on(Arithmetic device) const;
  // Of a floating result, as opposed to in one direction.
  bool rounds_to_nearest(const Arithmetic& arithmetic) const;

  // Fills `out`, which has one Exact for each lane of the result. A scalar operand is in its first
  // lane. Subnormals are taken and given as they are: flushing is left to the caller, and so is
  // FloatFreedom::finite_only.
  void evaluate(std::span<const Lanes> operands, const Arithmetic& arithmetic,
                std::span<Exact> out) const;

 private:
  std::string name_;
  ElementType result_;
  std::vector<ElementType> parameters_;
  std::shared_ptr<const Instance> instance_;
};

// The name of every built-in, without the operators. Conversions are there with each suffix.
std::vector<std::string> builtin_names();

}  // namespace shoat::reference
