#pragma once

// The limits of error from the chapter "OpenCL Numerical Compliance".

#include "reference/functions/call.h"

namespace shoat::reference {

// One cell of the table.
struct Bound {
  constexpr Bound(Limit::Kind of_kind = Limit::Kind::correctly_rounded) : kind(of_kind) {}
  constexpr Bound(double base, double for_each_lane = 0)
      : kind(Limit::Kind::ulp), ulp(base), ulp_for_each_lane(for_each_lane) {}

  Limit::Kind kind;
  double ulp = 0;
  double ulp_for_each_lane = 0;
};

// What -cl-unsafe-math-optimizations changes for a float.
enum class Relaxed : std::uint8_t {
  unchanged,
  derived,  // It may be built from other relaxed functions, and then has no bound.
  inverse_trigonometric,
  division,
  sine,
  sine_of_turns,
  exponential,
  logarithm,
};

// One row of the table.
struct Accuracy {
  std::string_view name;
  Bound for_float;
  Bound for_embedded_float;
  Bound for_double;
  Bound for_half;
  Bound for_embedded_half;
  Relaxed relaxed = Relaxed::unchanged;
};

// Each function that can give a floating result has a row.
const Accuracy& accuracy_of(std::string_view name);

// Without regard to Arithmetic::unsafe_math.
Limit strict_limit(const Accuracy& accuracy, const Typing& typing, const Arithmetic& arithmetic);

}  // namespace shoat::reference
