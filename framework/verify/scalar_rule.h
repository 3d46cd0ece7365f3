#pragma once

#include <optional>

#include "plan/arithmetic.h"
#include "plan/plan.h"

namespace shoat {

struct ExpectedScalar {
  Bits bits = 0;
  bool has_sign = false;  // Written with + or -.
};

// Decides whether one scalar is right.
class ScalarRule {
 public:
  ScalarRule(Scalar scalar, Tolerance tolerance, FloatFreedom freedom);

  bool accepts(ExpectedScalar expected, Bits actual) const;

  // Whether the tolerance is so wide that every value, NaN included, is right.
  bool accepts_anything() const { return accepts_any_float_; }

  // A value to put where `expected` is due, so that a missing write is seen. It is one that this
  // rule rejects, if there is any, and one that kernels are unlikely to compute.
  Bits poison_for(ExpectedScalar expected) const {
    if (is_float(scalar_))
      return !accepts_any_float_ && is_nan(scalar_, expected.bits) ? marker_ : nan_marker_;
    return accepts_integer(expected.bits, marker_) ? poison_for_integer(expected.bits) : marker_;
  }

 private:
  Bits poison_for_integer(Bits expected) const;
  bool matches(ExpectedScalar expected, Bits actual) const;
  bool accepts_integer(Bits expected, Bits actual) const {
    const Bits a = expected ^ order_bias_;
    const Bits b = actual ^ order_bias_;
    const Bits gap = std::max(a, b) - std::min(a, b);
    const bool is_relative =
        tolerance_.kind == Tolerance::Kind::relative && tolerance_.covers_integers;
    return is_relative ? is_within_share(gap, expected) : gap <= tolerance_.integer;
  }
  bool is_within_share(Bits gap, Bits expected) const;
  bool accepts_float(ExpectedScalar expected, Bits actual) const;

  Scalar scalar_;
  Tolerance tolerance_;
  FloatFreedom freedom_;
  bool accepts_any_float_;
  Bits marker_;
  Bits nan_marker_ = 0;
  Bits order_bias_;  // XOR with it orders signed integers as unsigned ones.
};

// |actual - expected| in steps, where a step is the gap from `expected` to its neighbour away
// from zero. Nothing for an integer, a NaN or an infinity.
std::optional<double> ulp_error(Scalar scalar, Bits expected, Bits actual);

}  // namespace shoat
