#pragma once

// The inputs of a Sweep.

#include "plan/values.h"

namespace shoat {

// The values at which built-ins most often go wrong, the most telling first. For a type of up to
// 16 bits, all its other values follow. No NaN is a signalling one.
const std::vector<Bits>& edge_cases(Scalar scalar);

// Makes `sweep` the one at `position` among the `count` sweeps of a test, whose crossed edge cases
// take up to half of `size` places.
void cross_with_others(Sweep& sweep, std::size_t position, std::size_t count, std::size_t size);

class SweptValues {
 public:
  SweptValues(const Sweep& sweep, Scalar scalar);

  Bits at(std::size_t index) const;

 private:
  const Sweep& sweep_;
  Scalar scalar_;
  std::vector<Bits> edges_;
};

}  // namespace shoat
