#pragma once

#include <span>
#include <string>
#include <vector>

#include "plan/arithmetic.h"
#include "plan/steps.h"

namespace shoat {

// Is shown what a test's lists of values and lines would be compared with, in place of that.
class Witness {
 public:
  virtual ~Witness() = default;

  // What a read that does nothing is to leave.
  virtual std::byte filling() const = 0;
  // `memory` is the whole of the one that `check` looks at.
  virtual void see(const Check& check, std::span<const std::byte> memory,
                   const FloatFreedoms& freedoms) = 0;
  virtual void see(const ExpectedOutput& output, std::string printed) = 0;
};

}  // namespace shoat
