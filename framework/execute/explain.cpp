#include "execute/explain.h"

#include <fmt/core.h>

#include "base/float_environment.h"
#include "base/text.h"

namespace shoat {
namespace {

std::string relation_sign(Relation relation) {
  constexpr std::array signs{"", "not ", "< ", "<= ", "> ", ">= "};
  return signs[static_cast<std::size_t>(relation)];
}

Difference difference_of(const WrongScalar& wrong, const Check& check, const Memory& memory) {
  const Scalar scalar = check.expectation.type.scalar_of(wrong.lane);
  const ScalarList* list = check.expectation.list();
  const bool plus_zero = is_float(scalar) && wrong.expected == 0 && list != nullptr &&
                         list->has_sign(wrong.list_index);
  const std::uint32_t line = list != nullptr ? list->line_of(wrong.list_index) : 0;
  Difference difference{
      .index = check.first + wrong.element,
      .line = line != 0 ? line : check.location.line(),
      .expected = relation_sign(check.expectation.tolerance.relation) + (plus_zero ? "+" : "") +
                  to_decimal(scalar, wrong.expected),
      .expected_hex = to_hex(scalar, wrong.expected),
      .actual = to_decimal(scalar, wrong.actual),
      .actual_hex = to_hex(scalar, wrong.actual),
      .ulp = check.expectation.tolerance.relation == Relation::equal
                 ? ulp_error(scalar, wrong.expected, wrong.actual)
                 : std::nullopt,
      .never_written = wrong.unwritten,
  };
  set_position(difference, wrong.lane, check.expectation.type, memory);
  return difference;
}

}  // namespace

std::string tolerance_text(const Tolerance& tolerance) {
  switch (tolerance.kind) {
    case Tolerance::Kind::integer: return fmt::format("{}", tolerance.integer);
    case Tolerance::Kind::absolute: return fmt::format("{:g}", tolerance.real);
    case Tolerance::Kind::relative:
      return fmt::format("{:g} of the expected value", tolerance.real);
    case Tolerance::Kind::ulp: return fmt::format("{} ULP", tolerance.real);
    default: return "";
  }
}

std::string shape_text(const ElementType& element, const Memory& memory) {
  const std::string type = name_of(element);
  if (!memory.image) return fmt::format("{}[{}]", type, memory.size / element.size());
  return fmt::format("{} image of {}", memory.image->extent_text(), type);
}

void set_position(Difference& difference, std::size_t lane, const ElementType& type,
                  const Memory& memory) {
  if (type.structure) {
    difference.field = type.structure->path_of(lane);
  } else if (type.lanes > 1) {
    difference.lane = lane;
  }
  if (!memory.image) return;
  const auto [width, height, depth] = memory.image->extent;
  difference.x = difference.index % width;
  if (memory.image->rank() > 1) difference.y = difference.index / width % height;
  if (memory.image->rank() > 2) difference.z = difference.index / width / height;
}

Mismatch explain(const Comparison& comparison, const Check& check, const Memory& memory) {
  const DefaultFloatEnvironment ieee;
  const Expectation& expectation = check.expectation;
  Mismatch mismatch{
      .place = check.location.place(),
      .argument = memory.label,
      .type = shape_text(expectation.type, memory),
      .tolerance = tolerance_text(expectation.tolerance),
      .elements = expectation.count,
      .differing = comparison.wrong.all(),
      .never_written = comparison.wrong.unwritten(),
  };
  for (const WrongScalar& wrong : comparison.first) {
    mismatch.first.push_back(difference_of(wrong, check, memory));
  }
  if (comparison.worst) mismatch.worst = difference_of(*comparison.worst, check, memory);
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
    if ((*range.local)[i] == 0 || range.global[i] % (*range.local)[i] == 0) continue;
    return fmt::format("the local size {} does not divide the global size {}", (*range.local)[i],
                       range.global[i]);
  }
  return "";
}

}  // namespace shoat
