#include "reference/functions/relaxed.h"

#include <cmath>
#include <numbers>

namespace shoat::reference {
namespace {

bool is_all_finite(const Call& call, const Exact& exact) {
  for (std::size_t i = 0; i < call.count(); ++i) {
    if (is_float(call.type(i)) && !is_finite(call.type(i), call.bits(i))) return false;
  }
  return is_finite(call.result(), exact.bits);
}

bool is_in_division_domain(double x, double y) {
  const auto is_moderate = [](double number, double most) {
    return std::abs(number) >= 1 / most && std::abs(number) <= most;
  };
  return x == 1 ? is_moderate(y, 0x1p126) : is_moderate(x, 0x1p62) && is_moderate(y, 0x1p62);
}

Exact relaxed_exponential(const Accuracy& accuracy, const Call& call, const Exact& exact) {
  const Real base = strict_limit(accuracy, call.typing(), call.arithmetic()).ulp;
  const Real ulps = base + std::floor(std::abs(2 * call.real(0)));
  const Real allowance = ulps * spacing_at(Scalar::f32, exact.value);
  const bool may_be_infinite = exact.value + allowance > largest_finite(Scalar::f32);
  return within(allowance, may_be_infinite ? or_else(infinity_bits(Scalar::f32), exact) : exact);
}

}  // namespace

Limit relaxed_limit(Relaxed relaxed, Scalar floating, Limit strict) {
  if (floating != Scalar::f32) {
    // The option frees half and double from their tables too, and gives them no other.
    const bool stays =
        relaxed == Relaxed::unchanged && strict.kind == Limit::Kind::correctly_rounded;
    return stays ? strict : Limit{Limit::Kind::none};
  }
  switch (relaxed) {
    case Relaxed::derived: return {Limit::Kind::none};
    case Relaxed::inverse_trigonometric: return {Limit::Kind::ulp, 4096};
    case Relaxed::sine:
    case Relaxed::sine_of_turns:
    case Relaxed::exponential: return {Limit::Kind::allowance};
    default: return strict;
  }
}

Exact relaxed_result(const Accuracy& accuracy, const Call& call, Exact strict) {
  if (strict.rule == Exact::Rule::undefined) return strict;
  // The option lets edge cases go, and lets the compiler assume that operands are valid.
  const bool is_edge_case = strict.rule == Exact::Rule::prescribed;
  if ((is_edge_case || accuracy.relaxed != Relaxed::unchanged) && !is_all_finite(call, strict)) {
    return undefined(strict);
  }
  const Exact exact = unprescribed(strict);
  if (call.result() != Scalar::f32 || accuracy.relaxed == Relaxed::unchanged) return exact;
  const double x = call.real(0);
  switch (accuracy.relaxed) {
    case Relaxed::division:
      return is_in_division_domain(x, call.real(1)) ? exact : undefined(exact);
    case Relaxed::sine:
      return std::abs(x) <= std::numbers::pi ? within(0x1p-11, exact) : undefined(exact);
    case Relaxed::sine_of_turns:
      return std::abs(x) <= 1 ? within(0x1p-11, exact) : undefined(exact);
    case Relaxed::exponential: return relaxed_exponential(accuracy, call, exact);
    case Relaxed::logarithm: return x >= 0.5 && x <= 2 ? within(0x1p-21, exact) : exact;
    default: return exact;
  }
}

}  // namespace shoat::reference
