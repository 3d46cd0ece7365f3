#pragma once

#include "plan/steps.h"
#include "reference/functions/function.h"

namespace shoat::reference {

// How one scalar of an output stands to its reference.
struct Verdict {
  bool is_right = false;
  double error = 0;  // In the unit of its rule. Infinite where it has no size.
};

// The unit in the last place at `value`, as the specification defines it: at a power of two it is
// the gap below, and beyond the largest finite value the last gap.
Real ulp_at(Scalar floating, Real value);

// Holds floating results against exact values.
class FloatRule {
 public:
  // A `tolerance` replaces the specification's `limit`, and its finite edge cases.
  FloatRule(Scalar scalar, Limit limit, const std::optional<Tolerance>& tolerance,
            FloatFreedom freedom);

  // The rule of `exact` is not undefined.
  Verdict judge(const Exact& exact, Bits actual) const;

  // Infinite where it has no size.
  double ulp_error(const Exact& exact, Bits actual) const;

  // Whether errors are measured in ULP, or else as a share of what each input allows.
  bool counts_ulp() const { return limit_.kind != Limit::Kind::allowance; }
  const Limit& limit() const { return limit_; }

 private:
  bool is_same(Bits expected, Bits actual) const;
  Real allowance_for(const Exact& exact, Real ulp) const;
  Real distance(const Exact& exact, Bits actual) const;

  Scalar scalar_;
  Limit limit_;
  std::optional<Tolerance> tolerance_;
  FloatFreedom freedom_;
  Real least_normal_;
  Real overflow_;  // The power of two for which an infinity stands.
};

}  // namespace shoat::reference
