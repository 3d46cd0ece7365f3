#include "frontend/amber/tolerances.h"

#include <cmath>

#include "frontend/amber/numbers.h"

namespace shoat::amber {
namespace {

std::optional<ToleranceText> accept_tolerance(Tokens& tokens) {
  std::string_view word = tokens.peek();
  if (word.ends_with(',')) word.remove_suffix(1);
  const bool is_percent = word.ends_with('%');
  const auto bits = parse_value(Scalar::f64, word.substr(0, word.size() - (is_percent ? 1 : 0)));
  if (!bits) return std::nullopt;
  const double amount = to_double(Scalar::f64, *bits);
  if (!std::isfinite(amount) || amount < 0)
    tokens.fail_expecting("a tolerance that is finite and not negative");
  tokens.take();
  const ToleranceText tolerance{amount, is_percent || tokens.accept("%")};
  tokens.accept(",");
  return tolerance;
}

}  // namespace

std::vector<ToleranceText> take_tolerances(Tokens& tokens) {
  constexpr std::size_t most = 4;
  std::vector<ToleranceText> tolerances;
  while (const auto tolerance = tolerances.size() < most ? accept_tolerance(tokens) : std::nullopt)
    tolerances.push_back(*tolerance);
  if (tolerances.empty()) tokens.fail_expecting("a tolerance");
  return tolerances;
}

Tolerance tolerance_of(ToleranceText text, double scale) {
  if (text.amount == 0) return {};
  if (text.is_percent)
    return {.kind = Tolerance::Kind::relative, .real = text.amount / 100, .covers_integers = true};
  const double amount = text.amount * scale;
  return {Tolerance::Kind::absolute, static_cast<std::uint64_t>(std::min(amount, 0x1p63)), amount};
}

}  // namespace shoat::amber
