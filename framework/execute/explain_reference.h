#pragma once

// Puts what a reference found into words.

#include "reference/reference.h"
#include "results/result.h"

namespace shoat {

struct JudgedScalar {
  std::size_t element = 0;
  unsigned lane = 0;
  Bits actual = 0;
  reference::Verdict verdict;
  bool unwritten = false;
};

Difference difference_of(const JudgedScalar& scalar, const reference::Reference& reference,
                         const Memory& memory);

// "4 ULP". Empty where the result must be the correctly rounded one.
std::string limit_text(const reference::Reference& reference);

// All of an Accuracy but its counts and errors. The result is floating.
Accuracy describe(const reference::Reference& reference, const Memory& memory,
                  const JudgedScalar& worst);

// An error as results hold it: short, and finite.
double with_digits(double error, int digits);

}  // namespace shoat
