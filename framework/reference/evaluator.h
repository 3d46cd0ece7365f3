#pragma once

#include "plan/steps.h"
#include "reference/memo.h"

namespace shoat::reference {

// The values of one input or literal of an expression.
class Input {
 public:
  explicit Input(const Expression& leaf);

  const std::string& name() const { return name_; }
  const ElementType& type() const { return type_; }

  // A scalar, and a single element, are the same for every lane and every element.
  Bits at(std::size_t element, std::size_t lane) const {
    const std::size_t index = element * stride_ + std::min<std::size_t>(lane, type_.lanes - 1);
    return with_storage_type(
        type_.scalar, [&]<class Storage>(Storage) { return load<Storage>(bytes_.data(), index); });
  }

 private:
  std::string name_;
  ElementType type_;
  std::size_t stride_;
  std::vector<std::byte> bytes_;
};

// Computes an expression, element by element. Each inner operation gives its correctly rounded
// result, as it would in a kernel; only the outermost is exact.
class Evaluator {
 public:
  // The inputs that have a name: each once, from left to right.
  using Inputs = std::vector<std::shared_ptr<const Input>>;

  // Adds to `inputs` those that it lacks.
  Evaluator(const Expression& expression, const Arithmetic& device, Inputs& inputs);

  const Function& function() const { return function_.value(); }
  // As it holds for that function.
  const Arithmetic& arithmetic() const { return arithmetic_; }
  void remember_in(Memos& memos) { memo_ = memos.memo_for(function(), arithmetic_); }

  // `flushing` says what becomes of subnormal operands that may be flushed, and of zeros that may
  // lose their sign: each digit, in base 3, keeps those of one operand, or makes them +0 or -0.
  void evaluate(std::size_t element, std::span<Exact> out, unsigned flushing = 0);

  // How many values of `flushing` can make a difference to the element evaluated last.
  unsigned ways_to_flush() const;

  bool is_lanewise() const;

 private:
  using LaneSet = std::uint32_t;

  struct Flushing {
    unsigned digits = 0;
    unsigned operands_met = 0;
  };

  void add_operand(const Expression& expression, const Arithmetic& device, Inputs& inputs);
  void compute(std::size_t element, std::span<Exact> out, Flushing& flushing);
  LaneSet fetch(std::size_t element, Lanes& lanes, Flushing& flushing);

  void flush(Lanes& lanes, Flushing& flushing) const;
  LaneSet lanes_spoilt_by(const Evaluator& operand, const Lanes& lanes, LaneSet unknown) const;
  LaneSet lanes_that_read(std::size_t operand) const;

  Arithmetic arithmetic_;
  FloatFreedom as_operand_;  // What may become of its value on the way into a function.
  ElementType type_;
  std::shared_ptr<const Input> input_;  // It has this or a function.
  std::optional<Function> function_;
  std::vector<Evaluator> operands_;
  std::vector<Lanes> operand_lanes_;
  std::vector<LaneSet> spoilt_by_;  // For each operand.
  bool reads_nan_bits_ = false;
  std::vector<Exact> inner_result_;
  std::shared_ptr<Memo> memo_;
  unsigned flushable_operands_ = 0;
};

}  // namespace shoat::reference
