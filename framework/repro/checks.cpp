#include "repro/checks.h"

#include <fmt/format.h>

#include <bit>

#include "base/text.h"
#include "repro/accepted.h"
#include "repro/c_text.h"

namespace shoat::repro {
namespace {

// What one scalar of a result may be.
struct Allowed {
  Scalar scalar;
  Bits expected;
  std::vector<ValueRange> ranges;

  bool is_exact() const {
    return ranges.size() == 1 && ranges[0] == ValueRange{expected, expected};
  }
};

ValueRange whole_range(Scalar scalar) {
  return {at_rank(scalar, 0), at_rank(scalar, all_bits(scalar))};
}

std::string real_literal(Scalar scalar, Bits bits) {
  if (is_nan(scalar, bits)) return "NAN";
  if (scalar != Scalar::f16) return c_literal(scalar, bits);
  return c_literal(Scalar::f64, std::bit_cast<Bits>(to_double(scalar, bits)));
}

// Numbers go by their value. NaNs go by their bits, unless all will do.
void add_float_rows(std::size_t index, const Allowed& allowed, std::vector<std::string>& rows) {
  const Scalar scalar = allowed.scalar;
  const Bits lowest = rank_of(scalar, sign_bit(scalar) | infinity_bits(scalar));
  const Bits highest = rank_of(scalar, infinity_bits(scalar));
  const auto real = [&](const std::string& from, const std::string& to) {
    rows.push_back(fmt::format("REAL({}, {}, {}, {})", index,
                               real_literal(scalar, allowed.expected), from, to));
  };
  std::vector<std::pair<Bits, Bits>> nans;
  Bits nan_count = 0;
  for (const ValueRange& range : allowed.ranges) {
    const Bits low = rank_of(scalar, range.low);
    const Bits high = rank_of(scalar, range.high);
    if (low < lowest) nans.emplace_back(at_rank(scalar, std::min(high, lowest - 1)), range.low);
    if (high > highest) nans.emplace_back(at_rank(scalar, std::max(low, highest + 1)), range.high);
    if (low > highest || high < lowest) continue;
    real(real_literal(scalar, at_rank(scalar, std::max(low, lowest))),
         real_literal(scalar, at_rank(scalar, std::min(high, highest))));
  }
  for (const auto& [from, to] : nans) nan_count += to - from + 1;
  if (nan_count == 2 * lowest) return real("NAN", "NAN");
  for (const auto& [from, to] : nans)
    rows.push_back(
        fmt::format("WHOLE({}, {:#x}, {:#x}, {:#x})", index, allowed.expected, from, to));
}

void add_rows(std::size_t index, const Allowed& allowed, std::vector<std::string>& rows) {
  const Scalar scalar = allowed.scalar;
  if (allowed.ranges.empty()) return rows.push_back(fmt::format("REAL({}, NAN, 1, 0)", index));
  if (allowed.ranges[0] == whole_range(scalar))
    return rows.push_back(fmt::format("ANY({})", index));
  if (is_float(scalar)) return add_float_rows(index, allowed, rows);
  for (const auto& [low, high, step] : allowed.ranges) {
    const std::string row =
        fmt::format("{}, {}, {}, {}", index, c_literal(scalar, allowed.expected),
                    c_literal(scalar, low), c_literal(scalar, high));
    rows.push_back(step == 1 ? "WHOLE(" + row + ")" : fmt::format("STEPS({}, {})", row, step));
  }
}

std::string inputs_table(CFile& file, const std::vector<NamedInput>& inputs) {
  std::vector<std::string> rows;
  for (const auto& [name, values] : inputs) {
    const std::vector<std::byte> bytes = bytes_of(*values);
    const std::string data =
        file.array("data " + name, values->type, shortest_period(bytes, values->type.size()));
    rows.push_back(fmt::format("{{{0}, &{1}, {2}, sizeof {2}}}", c_string(name),
                               file.description(values->type), data));
  }
  rows.emplace_back("{0}");
  return file.table("struct input", "inputs", c_list(rows, 1));
}

struct Compared {
  const CMemory& memory;
  const ElementType& type;
  std::size_t first;
  std::size_t count;
  bool must_differ;
  std::vector<NamedInput> inputs;
};

// `allowed` is for whole elements, and repeats.
std::string comparison(CFile& file, const Compared& compared, const std::vector<Allowed>& allowed) {
  const ElementType& type = compared.type;
  std::string members =
      fmt::format(".memory = &{}, .type = &{}, .count = {}", compared.memory.variable,
                  file.description(type), compared.count);
  if (compared.first != 0) members += fmt::format(", .first = {}", compared.first);
  if (compared.must_differ) members += ", .must_differ = 1";
  if (!compared.inputs.empty())
    members += ",\n                    .inputs = " + inputs_table(file, compared.inputs);
  const std::string name = "expected " + compared.memory.plan->label;
  const bool is_exact = std::ranges::all_of(allowed, &Allowed::is_exact);
  std::string table;
  if (is_exact) {
    std::vector<std::byte> bytes(allowed.size() / type.lanes * type.size());
    fill_elements(type, allowed.size(), bytes,
                  [&](std::size_t index, Scalar) { return allowed[index].expected; });
    table = file.array(name, type, shortest_period(bytes, type.size()));
  } else {
    std::vector<std::string> rows;
    for (std::size_t i = 0; i < allowed.size(); ++i) add_rows(i, allowed[i], rows);
    table = file.table("struct range", name, c_list(rows, 1));
  }
  return fmt::format("{0}(\n    &(struct check){{{1}}},\n    {2}, sizeof {2});\n",
                     is_exact ? "check_equal" : "check_ranges", members, table);
}

Allowed allowed_by(const Expectation& expectation, std::size_t index, const FloatFreedoms& freedoms,
                   bool poisoned) {
  const Scalar scalar = expectation.type.scalar_of(index % expectation.type.lanes);
  const std::size_t listed = index % expectation.period();
  if (expectation.is_any(listed)) return {scalar, 0, {whole_range(scalar)}};
  const ExpectedScalar expected = expected_at(expectation, listed, scalar);
  const ScalarRule rule(scalar, expectation.tolerance, freedoms[static_cast<std::size_t>(scalar)]);
  const Bits poison = rule.poison_for(expected);
  const bool rejects_poison = poisoned && rule.accepts_anything();
  return {scalar, expected.bits, accepted_ranges(scalar, {expected.bits, poison}, [&](Bits actual) {
            return rule.accepts(expected, actual) && !(rejects_poison && actual == poison);
          })};
}

Allowed allowed_by(reference::Reference& reference, std::size_t index, bool poisoned) {
  using Rule = reference::Exact::Rule;
  const ElementType& type = reference.type();
  const reference::Exact exact = reference.exact(index);
  if (exact.rule == Rule::undefined) return {type.scalar, 0, {whole_range(type.scalar)}};
  const Bits poison = with_layout(type, [&](const auto& layout) {
    return layout.get(reference.poison().data(), index / type.lanes, index % type.lanes);
  });
  const auto accepts = [&](Bits actual) {
    return reference.judge(index, actual).is_right &&
           !(poisoned && is_float(type.scalar) && actual == poison);
  };
  std::vector<Bits> seeds = reference.candidates(index);
  seeds.push_back(poison);
  Allowed allowed{type.scalar, exact.bits, accepted_ranges(type.scalar, seeds, accepts)};
  constexpr std::int64_t quotient_period = 128;
  if (exact.rule == Rule::quotient && allowed.ranges.at(0) != whole_range(type.scalar))
    allowed.ranges = accepted_steps(quotient_period, accepts);
  return allowed;
}

void add_inputs(const Expression& expression, std::vector<NamedInput>& inputs) {
  for (const Expression& operand : expression.operands) add_inputs(operand, inputs);
  if (expression.input && !expression.name.empty() &&
      std::ranges::find(inputs, expression.name, &NamedInput::name) == inputs.end())
    inputs.push_back({expression.name, expression.input.get()});
}

}  // namespace

std::string check_statement(CFile& file, const Check& check, const CMemory& memory,
                            const FloatFreedoms& freedoms, const std::vector<NamedInput>& inputs) {
  const Expectation& expectation = check.expectation;
  const ElementType& type = expectation.type;
  const std::size_t scalars =
      std::min(expectation.count, period_in_elements(type, expectation.period())) * type.lanes;
  file.count_scalars(scalars);
  std::vector<Allowed> allowed;
  for (std::size_t i = 0; i < scalars; ++i)
    allowed.push_back(allowed_by(expectation, i, freedoms, !memory.plan->contents));
  return comparison(file, {memory, type, check.first, expectation.count, check.must_differ, inputs},
                    allowed);
}

std::string check_statement(CFile& file, reference::Reference& reference, const CMemory& memory,
                            bool poisoned) {
  const ReferenceCheck& check = reference.check();
  const std::size_t scalars = check.count * reference.type().lanes;
  file.count_scalars(scalars);
  std::vector<Allowed> allowed;
  bool is_defined = false;
  for (std::size_t i = 0; i < scalars; ++i) {
    allowed.push_back(allowed_by(reference, i, poisoned));
    is_defined |= reference.exact(i).rule != reference::Exact::Rule::undefined;
  }
  if (!is_defined)
    throw Error(check.location.place(), "the reference is undefined for every input");
  Compared compared{memory, reference.type(), 0, check.count, check.must_differ};
  add_inputs(check.expression, compared.inputs);
  return c_comment("Against " + check.name + ", computed exactly.") +
         comparison(file, compared, allowed);
}

std::string check_statement(CFile& file, const CrossCheck& check,
                            const std::vector<CMemory>& memories) {
  const std::string operands =
      fmt::format("&{}, &{}, &{}", memories[check.memory.index].variable,
                  memories[check.other.index].variable, file.description(check.type));
  if (check.measure == CrossCheck::Measure::equality) return "check_same(" + operands + ");\n";
  return fmt::format(
      "check_near({}, {}, {});\n", operands,
      check.measure == CrossCheck::Measure::rms ? "root_mean_square" : "histogram_distance",
      c_literal(Scalar::f64, std::bit_cast<Bits>(check.tolerance)));
}

}  // namespace shoat::repro
