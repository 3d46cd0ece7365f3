#pragma once

// Which values a rule accepts, found by asking it, so that no rule is written again in C.

#include <functional>
#include <vector>

#include "plan/types.h"

namespace shoat::repro {

// From `low` up to `high` in the order of numbers, in which -0 is below +0, and NaNs lie beyond the
// infinity of their sign.
struct ValueRange {
  Bits low = 0;
  Bits high = 0;
  Bits step = 1;

  bool operator==(const ValueRange&) const = default;
};

using Accepts = std::function<bool(Bits)>;

// In ascending order. Each range and each gap must hold one of `seeds`, a zero, an infinity, a
// neighbour of those two or an end of the type, but for a gap wider than the ranges beside it.
std::vector<ValueRange> accepted_ranges(Scalar scalar, const std::vector<Bits>& seeds,
                                        const Accepts& accepts);

// For an int of which only the sign and the magnitude modulo `step` count.
std::vector<ValueRange> accepted_steps(std::int64_t step, const Accepts& accepts);

// The bits of a scalar as a number that ascends with its value, and back.
Bits rank_of(Scalar scalar, Bits bits);
Bits at_rank(Scalar scalar, Bits rank);

}  // namespace shoat::repro
