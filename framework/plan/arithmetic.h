#pragma once

// What a device and its build options may do to floating-point results.

#include <array>

#include "plan/types.h"

namespace shoat {

// The liberties that may be taken with one floating type.
struct FloatFreedom {
  bool flushes_subnormals = false;
  bool drops_zero_sign = false;
  bool finite_only = false;     // Nothing is promised once an infinity or a NaN takes part.
  bool rounds_to_zero = false;  // In place of to the nearest, as an embedded device may.

  bool operator==(const FloatFreedom&) const = default;
};

// For each Scalar.
using FloatFreedoms = std::array<FloatFreedom, scalar_facts.size()>;

struct Arithmetic {
  FloatFreedoms freedoms;
  bool embedded_profile = false;
  bool unsafe_math = false;                  // -cl-unsafe-math-optimizations, or what implies it.
  bool exact_float_divide_and_sqrt = false;  // -cl-fp32-correctly-rounded-divide-sqrt.

  const FloatFreedom& freedom(Scalar scalar) const {
    return freedoms[static_cast<std::size_t>(scalar)];
  }
  bool operator==(const Arithmetic&) const = default;
};

}  // namespace shoat
