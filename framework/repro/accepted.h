#pragma once

// Which values a rule accepts, found by asking it, so that no rule is written again in C.

#include <functional>
#include <vector>

#include "plan/rank.h"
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

}  // namespace shoat::repro
