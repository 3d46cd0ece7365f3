#include "reference/reference.h"

#include "base/float_environment.h"
#include "base/text.h"

namespace shoat::reference {
namespace {

// remquo promises the sign and the lowest seven bits of the quotient's magnitude.
bool is_same_quotient(Bits expected, Bits actual) {
  const std::int64_t wanted = static_cast<std::int32_t>(expected);
  const std::int64_t got = static_cast<std::int32_t>(actual);
  return std::abs(wanted) % 128 == std::abs(got) % 128 && wanted * got >= 0;
}

bool only_moves_bits(const Expression& expression) {
  constexpr std::array movers{"select", "bitselect", "shuffle", "shuffle2", "?:"};
  return expression.input ||
         ((expression.name.starts_with("as_") || contains(movers, expression.name)) &&
          std::ranges::all_of(expression.operands, only_moves_bits));
}

}  // namespace

Reference::Reference(const ReferenceCheck& check, const Arithmetic& arithmetic, Memos& memos)
    : check_(check),
      evaluator_(check.expression, only_moves_bits(check.expression) ? Arithmetic{} : arithmetic,
                 inputs_),
      scalar_rule_(type().scalar,
                   is_float(type().scalar) ? Tolerance{} : check.tolerance.value_or(Tolerance{}),
                   {}),
      exacts_(check.count * type().lanes),
      ways_to_flush_(check.count),
      poison_(check.count * type().size()) {
  const DefaultFloatEnvironment ieee;
  const Scalar scalar = type().scalar;
  if (is_float(scalar)) {
    const Arithmetic& own = evaluator_.arithmetic();
    float_rule_.emplace(scalar, evaluator_.function().limit(own), check.tolerance,
                        own.freedom(scalar));
  }
  evaluator_.remember_in(memos);
  const std::size_t lanes = type().lanes;
  for (std::size_t element = 0; element < check.count; ++element) {
    evaluator_.evaluate(element, std::span(exacts_).subspan(element * lanes, lanes));
    ways_to_flush_[element] = static_cast<unsigned char>(evaluator_.ways_to_flush());
  }
  fill_elements(type(), exacts_.size(), poison_,
                [this](std::size_t index, Scalar) { return poison_for(exacts_[index]); });
}

bool Reference::has_accuracy() const { return float_rule_ && !only_moves_bits(check_.expression); }

Bits Reference::poison_for(const Exact& exact) const {
  const Bits poison = scalar_rule_.poison_for({exact.bits});
  if (float_rule_ || exact.rule == Exact::Rule::undefined) return poison;
  return judge(exact, poison).is_right ? poison ^ 1 : poison;
}

Verdict Reference::judge(const Exact& exact, Bits actual) const {
  if (exact.rule == Exact::Rule::undefined) return {true};
  if (float_rule_) return float_rule_->judge(exact, actual);
  if (exact.rule == Exact::Rule::quotient) return {is_same_quotient(exact.bits, actual)};
  return {exact.other == actual || scalar_rule_.accepts({exact.bits}, actual)};
}

Verdict Reference::judge_with_flushing(std::size_t index, Bits actual, Verdict without) {
  const std::size_t lanes = type().lanes;
  for (unsigned way = 1; way < ways_to_flush_[index / lanes]; ++way) {
    std::array<Exact, std::tuple_size_v<Lanes>> flushed;
    evaluator_.evaluate(index / lanes, std::span(flushed).first(lanes), way);
    const Verdict verdict = judge(flushed[index % lanes], actual);
    if (verdict.is_right) return verdict;
  }
  return without;
}

std::vector<Bits> Reference::candidates(std::size_t index) {
  const std::size_t lanes = type().lanes;
  std::array<Exact, std::tuple_size_v<Lanes>> flushed;
  std::vector<Bits> found;
  for (unsigned way = 0; way == 0 || way < ways_to_flush_[index / lanes]; ++way) {
    if (way != 0) evaluator_.evaluate(index / lanes, std::span(flushed).first(lanes), way);
    const Exact& exact = way == 0 ? exacts_[index] : flushed[index % lanes];
    found.insert(found.end(), {exact.bits, exact.other.value_or(exact.bits)});
  }
  return found;
}

}  // namespace shoat::reference
