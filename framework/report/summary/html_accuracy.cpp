#include "report/summary/html_accuracy.h"

#include <fmt/format.h>

#include "report/failure_text.h"
#include "results/json_codec.h"

// Lists of numbers need no escaping, and are too many for json-c's objects.

namespace shoat {
namespace {

using RowNumbers = std::map<std::string_view, std::size_t>;

// The row of each test in the page's table.
RowNumbers row_numbers(const RunComparison& comparison) {
  RowNumbers numbers;
  std::size_t row = 0;
  for (const auto& [key, test] : comparison.tests()) {
    numbers.emplace_hint(numbers.end(), key, row);
    row += 1 + test.subtests.size();
  }
  return numbers;
}

std::string json_text(std::string_view text) { return to_json(text).on_one_line(); }

char digit_of(Standing standing) { return static_cast<char>('0' + static_cast<int>(standing)); }

std::string output_json(const MeasuredOutput& output, const RowNumbers& rows) {
  std::string standings;
  std::vector<double> errors;
  std::vector<std::string> grew_since;
  for (const Measurement& measurement : output.runs) {
    if (measurement.standing == Standing::drifting)
      grew_since.push_back(fmt::format(R"("{}":{})", errors.size(), measurement.grew_since));
    standings += digit_of(measurement.standing);
    errors.push_back(measurement.accuracy ? measurement.accuracy->error : 0);
  }
  const Accuracy& first = *output.first;
  return fmt::format(
      R"({{"row":{},"argument":{},"type":{},"operands":{},"unit":{},"limit":{},"rounding":{},)"
      R"("standings":"{}","errors":[{:.6g}],"grew_since":{{{}}}}})",
      rows.at(output.test) + 1 + output.subtest, json_text(first.argument), json_text(first.type),
      json_text(first.operands), json_text(first.unit), to_json(first.limit).on_one_line(),
      first.correctly_rounded, standings, fmt::join(errors, ","), fmt::join(grew_since, ","));
}

std::string function_json(const MeasuredFunction& function, const RowNumbers& rows) {
  std::vector<std::string> outputs;
  for (const MeasuredOutput& output : function.outputs)
    outputs.push_back(output_json(output, rows));
  std::vector<std::size_t> worst;
  std::vector<std::size_t> most_urgent;
  for (std::size_t run = 0; run < function.outputs.front().runs.size(); ++run) {
    worst.push_back(function.worst(run).value_or(0));
    most_urgent.push_back(function.most_urgent(run).value_or(0));
  }
  return fmt::format(R"({{"name":{},"type":{},"worst":[{}],"most_urgent":[{}],"outputs":[{}]}})",
                     json_text(function.name), json_text(function.type), fmt::join(worst, ","),
                     fmt::join(most_urgent, ","), fmt::join(outputs, ","));
}

std::string measurement_json(const Accuracy& accuracy) {
  const Difference& worst = accuracy.worst;
  return fmt::format(
      R"({{"inputs":{},"wrong":{},"input":{},"exact":{},"rounded":{},"actual":{},"bands":[{}]}})",
      accuracy.inputs, accuracy.wrong, json_text(worst.input), json_text(worst.expected),
      json_text(worst.expected_hex), json_text(actual_text(worst)), fmt::join(accuracy.bands, ","));
}

// For each run a measurement, or the number of an earlier run that has the same.
std::string runs_json(const std::vector<Measurement>& runs) {
  std::vector<std::string> items;
  for (const Measurement& measurement : runs) {
    const auto same = std::ranges::find(runs, measurement.accuracy, &Measurement::accuracy);
    if (!measurement.accuracy) {
      items.emplace_back("null");
    } else {
      items.push_back(&*same == &measurement ? measurement_json(*measurement.accuracy)
                                             : std::to_string(same - runs.begin()));
    }
  }
  return fmt::format("[{}]", fmt::join(items, ","));
}

}  // namespace

std::string accuracy_json(const RunComparison& comparison) {
  const RowNumbers rows = row_numbers(comparison);
  std::vector<std::string> functions;
  for (const MeasuredFunction& function : comparison.accuracy().functions())
    functions.push_back(function_json(function, rows));
  std::vector<std::string> orders;
  for (std::size_t run = 0; run < comparison.runs().size(); ++run)
    orders.push_back(
        fmt::format("[{}]", fmt::join(comparison.accuracy().most_urgent_first(run), ",")));
  return fmt::format(R"({{"band_exponents":[{}],"unbounded":{},"orders":[{}],"functions":[{}]}})",
                     fmt::join(Accuracy::band_exponents, ","), Accuracy::unbounded,
                     fmt::join(orders, ","), fmt::join(functions, ","));
}

std::string measurements_json(const MeasuredFunction& function) {
  std::vector<std::string> outputs;
  for (const MeasuredOutput& output : function.outputs) outputs.push_back(runs_json(output.runs));
  return fmt::format("[{}]", fmt::join(outputs, ","));
}

}  // namespace shoat
