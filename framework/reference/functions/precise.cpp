#include "reference/functions/precise.h"

#include <cmath>
#include <limits>

namespace shoat::reference {

static_assert(GMP_NUMB_BITS == 64);

void Precise::make_odd(int ternary) {
  if (ternary == 0) return;
  if (mpfr_zero_p(&number_) != 0) {
    // It underflowed even MPFR's range.
    mpfr_set_si_2exp(&number_, ternary < 0 ? 1 : -1, mpfr_get_emin(), MPFR_RNDZ);
  }
  limbs_[0] |= mp_limb_t{1} << (-mpfr_get_prec(&number_) & (GMP_NUMB_BITS - 1));
}

Real Precise::to_real() const {
  if (mpfr_regular_p(&number_) == 0) return mpfr_get_d(&number_, MPFR_RNDN);
  // Leaves room for the arithmetic of whoever measures an error.
  constexpr mpfr_exp_t reach = std::numeric_limits<Real>::max_exponent / 2;
  const auto exponent = static_cast<int>(std::clamp(mpfr_get_exp(&number_), -reach, reach));
  const Real magnitude = std::ldexp(static_cast<Real>(limbs_[0]), exponent - GMP_NUMB_BITS);
  return mpfr_signbit(&number_) != 0 ? -magnitude : magnitude;
}

Precise precise_operand(const Call& call, std::size_t operand) {
  return {format_of(call.type(operand)).fraction_bits + 1, call.real(operand)};
}

void ProductSum::add(double x, double y) {
  constexpr int digits = std::numeric_limits<double>::digits;
  Precise& product = products_.at(count_).emplace(2 * digits);
  mpfr_mul(product, Precise(digits, x), Precise(digits, y), MPFR_RNDN);
  terms_[count_++] = product;
  magnitude_ += std::abs(static_cast<Real>(x) * y);
}

int ProductSum::total(mpfr_ptr out) const {
  return mpfr_sum(out, terms_.data(), count_, MPFR_RNDZ);
}

Real ProductSum::total(Scalar floating) const {
  return odd_result(floating, [&](mpfr_ptr out) { return total(out); });
}

}  // namespace shoat::reference
