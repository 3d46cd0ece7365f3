#include "frontend/piglit/reference_binding.h"

#include <fmt/core.h>

#include "frontend/piglit/sweeps.h"
#include "plan/literal.h"
#include "reference/functions/function.h"

namespace shoat::piglit {
namespace {

using reference::Limit;

// As a signed or as an unsigned number, since `& -1` and `& 0xffffffff` are both usual.
bool fits(Scalar integer, std::string_view literal) {
  const bool is_negative = literal.starts_with('-');
  const auto magnitude = parse_count(literal.substr(is_negative ? 1 : 0));
  return magnitude && *magnitude <= (is_negative ? sign_bit(integer) : all_bits(integer));
}

Expression literal_of(const Term& term, const ElementType& type) {
  const auto bits = parse_literal(type.scalar, term.text);
  if (!bits) {
    throw Error(term.location.place(), fmt::format("expected a value of type {}, found {}",
                                                   name_of(type.scalar), in_quotes(term.text)));
  }
  if (!is_float(type.scalar) && !fits(type.scalar, term.text)) {
    throw Error(term.location.place(),
                fmt::format("{} is outside the range of {}", term.text, name_of(type.scalar)),
                "a number takes the type of the operands beside it; convert those");
  }
  ScalarList list(type.scalar);
  list.append(*bits);
  return {.location = term.location,
          .type = type,
          .input = std::make_shared<Values>(Values{type, 1, std::move(list)})};
}

// A copy is judged as the conversion that it amounts to.
Term outermost_call(const Term& term, const ElementType& result) {
  if (term.kind == Term::Kind::call) return term;
  return {term.location, Term::Kind::call, "as_" + name_of(result), {term}};
}

class Binder {
 public:
  Binder(const MemoryText& expected, const NamedInputs& inputs)
      : expected_(expected), inputs_(inputs) {}

  Expression bind_whole(const Term& term) {
    if (expected_.type.structure) refuse_struct(term);
    const Term call = outermost_call(term, expected_.type);
    if (term.kind == Term::Kind::number) refuse_constant(term);
    if (term.kind == Term::Kind::name) require_result(bind_input(term));
    Expression whole = bind_call(call, expected_.type);
    require_result(whole);
    return whole;
  }

 private:
  [[noreturn]] static void refuse_constant(const Term& term) {
    throw Error(term.location.place(), "this depends on no input", "write its value instead");
  }

  [[noreturn]] static void refuse_struct(const Term& term) {
    throw Error(term.location.place(), "a reference is for scalars and vectors, not for a struct");
  }

  Expression bind_input(const Term& term) const {
    const auto found = inputs_.find(term.text);
    if (!found) {
      const std::vector<std::string_view> names = inputs_.names();
      throw Error(term.location.place(), "this launch has no input " + in_quotes(term.text),
                  names.empty() ? "argN stands for the values of 'arg_in: N'"
                                : hint_from_choices(term.text, names));
    }
    const Values& values = *found;
    if (values.type.structure) refuse_struct(term);
    if (values.count != 1 && values.count != expected_.count) {
      throw Error(term.location.place(),
                  fmt::format("{} has {}, and the result has {}", term.text,
                              counted(values.count, "element"), expected_.count));
    }
    return {.location = term.location, .name = term.text, .type = values.type, .input = found};
  }

  // Only the outermost call has a `wanted` type.
  Expression bind_call(const Term& term, const std::optional<ElementType>& wanted) {
    Expression call{term.location, term.text};
    std::vector<reference::OperandType> types;
    for (const Term& operand : term.operands) {
      if (operand.kind == Term::Kind::number) {
        call.operands.emplace_back();
        types.push_back({.is_floating_literal = !parse_literal(Scalar::i64, operand.text)});
        continue;
      }
      call.operands.push_back(operand.kind == Term::Kind::name ? bind_input(operand)
                                                               : bind_call(operand, std::nullopt));
      types.push_back({call.operands.back().type});
    }
    if (std::ranges::none_of(types, [](const auto& type) { return type.type.has_value(); }))
      refuse_constant(term);
    const auto function =
        at_location(term.location, [&] { return reference::Function(term.text, types, wanted); });
    for (std::size_t i = 0; i < types.size(); ++i) {
      if (!types[i].type) call.operands[i] = literal_of(term.operands[i], function.parameters()[i]);
    }
    require_known_limit(term, function.limit({}).kind, wanted.has_value());
    call.type = function.result();
    return call;
  }

  void require_known_limit(const Term& term, Limit::Kind limit, bool is_outermost) const {
    if (expected_.tolerance || limit == Limit::Kind::correctly_rounded) return;
    if (is_outermost && limit != Limit::Kind::none) return;
    throw Error(
        term.location.place(),
        fmt::format(
            fmt::runtime(is_outermost ? "the specification sets no limit to the error of {}"
                                      : "the specification sets no limit for an expression that "
                                        "has the inexact {} inside it"),
            in_quotes(term.text)),
        "add one, as in 'tolerance 8 ulp'");
  }

  void require_result(const Expression& whole) const {
    const ElementType& type = expected_.type;
    if (whole.type.scalar == type.scalar && whole.type.lanes == type.lanes) return;
    throw Error(whole.location.place(),
                fmt::format("this has the type {}, and the memory holds {}", name_of(whole.type),
                            name_of(type)),
                whole.type.lanes == type.lanes
                    ? fmt::format("put convert_{}(...) around it", name_of(type))
                    : "");
  }

  const MemoryText& expected_;
  const NamedInputs& inputs_;
};

// A built-in of plain inputs goes by its name, less the width that a conversion has in it.
std::string report_name(const ReferenceText& reference, const ElementType& type) {
  const Term& term = reference.term;
  const auto is_name = [](const Term& operand) { return operand.kind == Term::Kind::name; };
  if (term.kind != Term::Kind::call || !std::ranges::all_of(term.operands, is_name))
    return replace_all(reference.text, name_of(type), name_of(type.scalar));
  return replace_all(term.text, name_of(type), name_of(type.scalar));
}

}  // namespace

ReferenceCheck bind_reference(const MemoryText& expected, const NamedInputs& inputs) {
  const ReferenceText& reference = expected.reference.value();
  if (expected.count * expected.type.lanes > max_sweep_size + max_sweep_size / 2) {
    throw Error(
        reference.term.location.place(),
        fmt::format("this is over the limit of {} results for a reference", max_sweep_size));
  }
  ReferenceCheck check{.count = expected.count,
                       .expression = Binder(expected, inputs).bind_whole(reference.term),
                       .name = report_name(reference, expected.type),
                       .tolerance = expected.tolerance};
  // A pixel of three channels has no padding.
  check.expression.type = expected.type;
  return check;
}

}  // namespace shoat::piglit
