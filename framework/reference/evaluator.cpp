#include "reference/evaluator.h"

#include <algorithm>

#include "base/text.h"

namespace shoat::reference {
namespace {

// More subnormal operands than these in one element share their choices with the first.
constexpr unsigned most_flushed_apart = 4;
constexpr std::array<unsigned, most_flushed_apart + 1> powers_of_3{1, 3, 9, 27, 81};

Function function_of(const Expression& call) {
  std::vector<OperandType> types;
  types.reserve(call.operands.size());
  for (const Expression& operand : call.operands) {
    // The type of a pixel has no padding.
    types.push_back({parse_element_type(name_of(operand.type))});
  }
  return {call.name, types, parse_element_type(name_of(call.type))};
}

// The sign and the payload of a computed NaN are the driver's choice.
bool reads_nan_bits(std::string_view function) {
  return function.starts_with("as_") || function == "signbit" || function == "copysign" ||
         function == "bitselect";
}

}  // namespace

Input::Input(const Expression& leaf)
    : name_(leaf.name),
      type_(leaf.type),
      stride_(leaf.input->count == 1 ? 0 : type_.slots),
      bytes_(bytes_of(*leaf.input)) {}

Evaluator::Evaluator(const Expression& expression, const Arithmetic& device, Inputs& inputs)
    : type_(expression.type) {
  if (expression.input) {
    const auto known = std::ranges::find(inputs, expression.name, &Input::name);
    input_ = known != inputs.end() ? *known : std::make_shared<Input>(expression);
    if (known == inputs.end() && !expression.name.empty()) inputs.push_back(input_);
    return;
  }
  function_ = function_of(expression);
  arithmetic_ = function_->arithmetic_on(device);
  reads_nan_bits_ = reads_nan_bits(expression.name);
  operands_.reserve(expression.operands.size());
  for (const Expression& operand : expression.operands) add_operand(operand, device, inputs);
  operand_lanes_.resize(operands_.size());
  spoilt_by_.resize(operands_.size());
  inner_result_.resize(type_.lanes);
}

void Evaluator::add_operand(const Expression& expression, const Arithmetic& device,
                            Inputs& inputs) {
  Evaluator& operand = operands_.emplace_back(expression, device, inputs);
  const Scalar scalar = expression.type.scalar;
  operand.as_operand_ = arithmetic_.freedom(scalar);
  // The function that gives it may flush it too.
  operand.as_operand_.flushes_subnormals |= operand.arithmetic_.freedom(scalar).flushes_subnormals;
}

void Evaluator::evaluate(std::size_t element, std::span<Exact> out, unsigned flushing) {
  Flushing state{flushing};
  compute(element, out, state);
  flushable_operands_ = state.operands_met;
}

unsigned Evaluator::ways_to_flush() const {
  return powers_of_3[std::min(flushable_operands_, most_flushed_apart)];
}

void Evaluator::compute(std::size_t element, std::span<Exact> out, Flushing& flushing) {
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    const LaneSet unknown = operands_[i].fetch(element, operand_lanes_[i], flushing);
    spoilt_by_[i] = lanes_spoilt_by(operands_[i], operand_lanes_[i], unknown);
  }
  LaneSet spoilt = 0;
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    if (spoilt_by_[i] != 0) spoilt |= spoilt_by_[i] & lanes_that_read(i);
  }
  if (memo_ && flushing.digits == 0) {
    memo_->evaluate(function(), operand_lanes_, arithmetic_, element, out);
  } else {
    function().evaluate(operand_lanes_, arithmetic_, out);
  }
  const bool finite_only = is_float(type_.scalar) && arithmetic_.freedom(type_.scalar).finite_only;
  if (spoilt == 0 && !finite_only) return;
  for (std::size_t lane = 0; lane < out.size(); ++lane) {
    if ((spoilt >> lane & 1) != 0 || (finite_only && !is_finite(type_.scalar, out[lane].bits)))
      out[lane].rule = Exact::Rule::undefined;
  }
}

// Returns the lanes that have no one right value.
Evaluator::LaneSet Evaluator::fetch(std::size_t element, Lanes& lanes, Flushing& flushing) {
  LaneSet unknown = 0;
  if (input_) {
    for (std::size_t lane = 0; lane < type_.lanes; ++lane) lanes[lane] = input_->at(element, lane);
  } else {
    compute(element, inner_result_, flushing);
    for (std::size_t lane = 0; lane < type_.lanes; ++lane) {
      const Exact& exact = inner_result_[lane];
      lanes[lane] = exact.bits;
      if (exact.rule >= Exact::Rule::quotient || exact.other.value_or(exact.bits) != exact.bits)
        unknown |= 1U << lane;
    }
  }
  if (is_float(type_.scalar)) flush(lanes, flushing);
  return unknown;
}

void Evaluator::flush(Lanes& lanes, Flushing& flushing) const {
  const FloatFreedom& freedom = as_operand_;
  if (!freedom.flushes_subnormals && !freedom.drops_zero_sign) return;
  const std::span own(lanes.data(), type_.lanes);
  const auto is_flushable = [&](Bits bits) {
    return is_subnormal(type_.scalar, bits)
               ? freedom.flushes_subnormals
               : freedom.drops_zero_sign && magnitude_bits(type_.scalar, bits) == 0;
  };
  if (std::ranges::none_of(own, is_flushable)) return;
  const unsigned digit =
      flushing.digits / powers_of_3[flushing.operands_met++ % most_flushed_apart] % 3;
  if (digit != 0)
    std::ranges::replace_if(own, is_flushable, digit == 1 ? 0 : sign_bit(type_.scalar));
}

Evaluator::LaneSet Evaluator::lanes_spoilt_by(const Evaluator& operand, const Lanes& lanes,
                                              LaneSet unknown) const {
  const Scalar scalar = operand.type_.scalar;
  const bool finite_only = is_float(scalar) && arithmetic_.freedom(scalar).finite_only;
  const bool nan_is_unknown = is_float(scalar) && reads_nan_bits_ && operand.function_;
  for (std::size_t lane = 0; (finite_only || nan_is_unknown) && lane < operand.type_.lanes;
       ++lane) {
    if (finite_only ? !is_finite(scalar, lanes[lane]) : is_nan(scalar, lanes[lane]))
      unknown |= 1U << lane;
  }
  if (unknown == 0) return 0;
  return function().is_lanewise() && operand.type_.lanes == type_.lanes ? unknown : ~LaneSet{0};
}

// The branch that a condition does not choose may be undefined: that is what the condition is for.
Evaluator::LaneSet Evaluator::lanes_that_read(std::size_t operand) const {
  const bool is_select = function().name() == "select";
  const std::size_t condition = is_select ? 2 : 0;
  if ((!is_select && function().name() != "?:") || operand == condition) return ~LaneSet{0};
  const ElementType& type = operands_[condition].type_;
  const Lanes& lanes = operand_lanes_[condition];
  LaneSet holds = type.lanes == 1 && lanes[0] != 0 ? ~LaneSet{0} : 0;
  for (std::size_t lane = 0; lane < type.lanes; ++lane)
    holds |= (lanes[lane] & sign_bit(type.scalar)) != 0 ? 1U << lane : 0;
  return operand == 1 ? holds : ~holds;
}

bool Evaluator::is_lanewise() const {
  return !function_ ||
         (function_->is_lanewise() && std::ranges::all_of(operands_, &Evaluator::is_lanewise));
}

}  // namespace shoat::reference
