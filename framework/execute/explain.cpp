#include "execute/explain.h"

#include <fmt/core.h>

#include "base/float_environment.h"
#include "base/text.h"

namespace shoat {
namespace {

std::string tolerance_text(const Expectation& expectation) {
  const Tolerance& tolerance = expectation.tolerance;
  switch (tolerance.kind) {
    case Tolerance::Kind::integer: return fmt::format("{}", tolerance.integer);
    case Tolerance::Kind::absolute: return fmt::format("{:g}", tolerance.real);
    case Tolerance::Kind::ulp: return fmt::format("{} ULP", tolerance.real);
    default: return "";
  }
}

std::string shape_text(const Expectation& expectation, const Memory& memory) {
  const std::string type = name_of(expectation.type);
  if (!memory.image) return fmt::format("{}[{}]", type, expectation.count);
  return fmt::format("{} x {} image of {}", memory.image->width, memory.image->height, type);
}

Difference difference_of(const WrongScalar& wrong, const Expectation& expectation,
                         const Memory& memory) {
  const Scalar scalar = expectation.type.scalar;
  const bool plus_zero =
      is_float(scalar) && wrong.expected == 0 && expectation.scalars.has_sign(wrong.list_index);
  Difference difference{
      .index = wrong.element,
      .line = expectation.scalars.line_of(wrong.list_index),
      .expected = (plus_zero ? "+" : "") + to_decimal(scalar, wrong.expected),
      .expected_hex = to_hex(scalar, wrong.expected),
      .actual = to_decimal(scalar, wrong.actual),
      .actual_hex = to_hex(scalar, wrong.actual),
      .ulp = ulp_error(scalar, wrong.expected, wrong.actual),
      .never_written = wrong.unwritten,
  };
  if (expectation.type.lanes > 1) difference.lane = wrong.lane;
  if (memory.image) {
    difference.x = wrong.element % memory.image->width;
    difference.y = wrong.element / memory.image->width;
  }
  return difference;
}

}  // namespace

Mismatch explain(const Comparison& comparison, const Check& check, const Memory& memory) {
  const DefaultFloatEnvironment ieee;
  const Expectation& expectation = check.expectation;
  Mismatch mismatch{
      .place = check.location.place(),
      .argument = memory.label,
      .type = shape_text(expectation, memory),
      .tolerance = tolerance_text(expectation),
      .elements = expectation.count,
      .differing = comparison.wrong_elements,
      .never_written = comparison.unwritten_elements,
  };
  for (const WrongScalar& wrong : comparison.first) {
    mismatch.first.push_back(difference_of(wrong, expectation, memory));
  }
  if (comparison.worst) mismatch.worst = difference_of(*comparison.worst, expectation, memory);
  return mismatch;
}

Diagnostic explain(Overrun overrun, const Memory& memory, std::size_t guard_size) {
  const bool may_go_on = overrun.last + 1 == guard_size;
  return {
      .place = memory.location.place(),
      .message = fmt::format("{} was written {} past the end{}", memory.label,
                             counted(overrun.last + 1, "byte"), may_go_on ? ", or more" : ""),
      .hint = fmt::format("the buffer has {}, and the stray writes are at byte offsets {} to {}",
                          counted(memory.size, "byte"), memory.size + overrun.first,
                          memory.size + overrun.last),
  };
}

std::string hint_for_range(const Range& range) {
  for (std::uint32_t i = 0; range.local && i < range.dimensions; ++i) {
    if (range.global[i] % (*range.local)[i] == 0) continue;
    return fmt::format("the local size {} does not divide the global size {}", (*range.local)[i],
                       range.global[i]);
  }
  return "";
}

}  // namespace shoat
