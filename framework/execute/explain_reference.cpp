#include "execute/explain_reference.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "execute/explain.h"

namespace shoat {
namespace {

using reference::Limit;

std::string input_text(const reference::Input& input, const JudgedScalar& scalar, bool lanewise) {
  const Scalar type = input.type().scalar;
  if (lanewise || input.type().lanes == 1) {
    const Bits bits = input.at(scalar.element, scalar.lane);
    return fmt::format("{} ({})", to_decimal(type, bits), to_hex(type, bits));
  }
  std::vector<std::string> lanes;
  for (std::size_t lane = 0; lane < input.type().lanes; ++lane)
    lanes.push_back(to_decimal(type, input.at(scalar.element, lane)));
  return fmt::format("({})", fmt::join(lanes, ", "));
}

const reference::Exact& exact_of(const JudgedScalar& scalar,
                                 const reference::Reference& reference) {
  return reference.exact(scalar.element * reference.type().lanes + scalar.lane);
}

std::optional<double> limit_in_unit(const reference::Reference& reference) {
  const Limit& limit = reference.float_rule()->limit();
  const reference::Evaluator& evaluator = reference.evaluator();
  switch (limit.kind) {
    case Limit::Kind::none: return std::nullopt;
    case Limit::Kind::ulp: return limit.ulp;
    case Limit::Kind::allowance: return 1;
    default: return evaluator.function().rounds_to_nearest(evaluator.arithmetic()) ? 0.5 : 1;
  }
}

}  // namespace

Difference difference_of(const JudgedScalar& scalar, const reference::Reference& reference,
                         const Memory& memory) {
  const Scalar type = reference.type().scalar;
  const reference::Exact& exact = exact_of(scalar, reference);
  std::vector<std::string> inputs;
  for (const auto& input : reference.inputs())
    inputs.push_back(input_text(*input, scalar, reference.evaluator().is_lanewise()));
  Difference difference{.index = scalar.element,
                        .line = reference.check().location.line(),
                        .expected = to_decimal(type, exact.bits),
                        .expected_hex = to_hex(type, exact.bits),
                        .actual = to_decimal(type, scalar.actual),
                        .actual_hex = to_hex(type, scalar.actual),
                        .never_written = scalar.unwritten,
                        .input = fmt::format("{}", fmt::join(inputs, ", "))};
  const reference::FloatRule* rule = reference.float_rule();
  if (rule != nullptr && !scalar.unwritten) {
    const double ulp =
        rule->counts_ulp() ? scalar.verdict.error : rule->ulp_error(exact, scalar.actual);
    if (std::isfinite(ulp)) difference.ulp = with_digits(ulp, 6);
  }
  set_position(difference, scalar.lane, reference.type(), memory);
  return difference;
}

std::string limit_text(const reference::Reference& reference) {
  if (const auto& tolerance = reference.check().tolerance) return tolerance_text(*tolerance);
  if (reference.float_rule() == nullptr) return "";
  const Limit& limit = reference.float_rule()->limit();
  if (limit.kind == Limit::Kind::ulp) return fmt::format("{} ULP", limit.ulp);
  return limit.kind == Limit::Kind::allowance ? "what the specification allows each input" : "";
}

Accuracy describe(const reference::Reference& reference, const Memory& memory,
                  const JudgedScalar& worst) {
  std::vector<std::string> operands;
  for (const auto& input : reference.inputs()) operands.push_back(name_of(input->type()));
  Accuracy accuracy{
      .argument = memory.label,
      .function = reference.check().name,
      .type = name_of(reference.type()),
      .operands = fmt::format("{}", fmt::join(operands, ", ")),
      .unit = reference.float_rule()->counts_ulp() ? "ulp" : "allowance",
      .limit = limit_in_unit(reference),
      .correctly_rounded = reference.float_rule()->limit().kind == Limit::Kind::correctly_rounded,
      .worst = difference_of(worst, reference, memory)};
  // Three digits more than the type has.
  const int digits = 4 + (format_of(reference.type().scalar).fraction_bits + 1) * 3 / 10;
  accuracy.worst.expected = fmt::format("{:.{}g}", exact_of(worst, reference).value, digits);
  return accuracy;
}

double with_digits(double error, int digits) {
  const std::string text = fmt::format("{:.{}g}", std::min(error, Accuracy::unbounded), digits);
  return parse_number<double>(text).value_or(0);
}

}  // namespace shoat
