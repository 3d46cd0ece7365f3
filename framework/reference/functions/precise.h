#pragma once

// MPFR's numbers, and the way from them to an Exact.

// Its macros would not accept a Precise.
#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include "reference/functions/call.h"

namespace shoat::reference {

// An MPFR number that needs no allocation.
class Precise {
 public:
  static constexpr mpfr_prec_t most_bits = 256;

  explicit Precise(mpfr_prec_t precision = most_bits) {
    mpfr_custom_init_set(&number_, MPFR_ZERO_KIND, 0, precision, limbs_.data());
  }
  Precise(mpfr_prec_t precision, double value) : Precise(precision) {
    mpfr_set_d(&number_, value, MPFR_RNDN);
  }
  Precise(const Precise&) = delete;

  operator mpfr_ptr() { return &number_; }
  operator mpfr_srcptr() const { return &number_; }

  // After rounding toward zero, sets the last bit if `ternary` says that something was lost. That
  // keeps a later rounding to fewer bits right.
  void make_odd(int ternary);

  // For 64 bits or fewer. Beyond the range of a Real it stays finite, and not zero.
  Real to_real() const;

 private:
  std::array<mp_limb_t, most_bits / GMP_NUMB_BITS> limbs_{};
  __mpfr_struct number_{};
};

Precise precise_operand(const Call& call, std::size_t operand);

// The result of `compute(out)`, which rounds toward zero and returns MPFR's ternary value.
template <class Compute>
Real odd_result(Scalar floating, Compute compute) {
  constexpr int extra_bits = 16;
  Precise result(std::min(format_of(floating).fraction_bits + 1 + extra_bits, 64));
  result.make_odd(compute(result));
  return result.to_real();
}

template <auto function, class... Operands>
Real odd_result_of(Scalar floating, const Operands&... operands) {
  return odd_result(floating, [&](mpfr_ptr out) { return function(out, operands..., MPFR_RNDZ); });
}

// A sum of products, which is rounded only once.
class ProductSum {
 public:
  void add(double x, double y);

  // Rounds toward zero, and returns the ternary value.
  int total(mpfr_ptr out) const;
  Real total(Scalar floating) const;

  // The greatest that a part of the sum can be.
  Real magnitude() const { return magnitude_; }

 private:
  static constexpr std::size_t most_terms = 16;

  std::array<std::optional<Precise>, most_terms> products_;
  std::array<mpfr_ptr, most_terms> terms_{};
  std::size_t count_ = 0;
  Real magnitude_ = 0;
};

}  // namespace shoat::reference
