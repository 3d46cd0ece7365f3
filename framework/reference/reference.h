#pragma once

#include "reference/evaluator.h"
#include "reference/float_rule.h"
#include "verify/scalar_rule.h"

namespace shoat::reference {

// The exact values that a ReferenceCheck asks for, on one device and with one set of options.
class Reference {
 public:
  // Computes them all.
  Reference(const ReferenceCheck& check, const Arithmetic& arithmetic, Memos& memos);
  Reference(const Reference&) = delete;

  const ReferenceCheck& check() const { return check_; }
  const ElementType& type() const { return check_.expression.type; }
  const Evaluator& evaluator() const { return evaluator_; }
  const Evaluator::Inputs& inputs() const { return inputs_; }
  // Null for a result that is an integer.
  const FloatRule* float_rule() const { return float_rule_ ? &*float_rule_ : nullptr; }

  // Whether it is a floating result that is computed, and not just moved.
  bool has_accuracy() const;

  // `index` counts the scalars of the result, without padding.
  const Exact& exact(std::size_t index) const { return exacts_[index]; }

  // A wrong value for each scalar, as they lie in memory. A wide tolerance may leave an integer
  // none.
  const std::vector<std::byte>& poison() const { return poison_; }

  // The rule of the scalar is not undefined.
  Verdict judge(std::size_t index, Bits actual) {
    if (!float_rule_ && exacts_[index].bits == actual) return {true};
    const Verdict verdict = judge(exacts_[index], actual);
    return verdict.is_right ? verdict : judge_with_flushing(index, actual, verdict);
  }

  // Values around which judge() may accept others: the exact one, and what flushing makes of it.
  std::vector<Bits> candidates(std::size_t index);

 private:
  Verdict judge(const Exact& exact, Bits actual) const;
  Verdict judge_with_flushing(std::size_t index, Bits actual, Verdict without);
  Bits poison_for(const Exact& exact) const;

  const ReferenceCheck& check_;
  Evaluator::Inputs inputs_;
  Evaluator evaluator_;
  ScalarRule scalar_rule_;
  std::optional<FloatRule> float_rule_;
  std::vector<Exact> exacts_;
  std::vector<unsigned char> ways_to_flush_;  // For each element.
  std::vector<std::byte> poison_;
};

}  // namespace shoat::reference
