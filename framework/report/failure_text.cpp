#include "report/failure_text.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "base/capped_log.h"
#include "base/text.h"
#include "report/console.h"

namespace shoat {
namespace {

// Three decimals at most, unless they would hide all of a fraction.
std::string error_number(double error) {
  if (error >= Accuracy::unbounded) return "unbounded";
  if (error >= 1e9) return fmt::format("{:.3g}", error);
  const double rounded = std::round(error * 1000) / 1000;
  return fmt::format("{:.10g}", std::fmod(rounded, 0.5) == 0 ? error : rounded);
}

std::string ulp_text(double error) { return error_number(error) + " ULP"; }

std::string error_against_limit(const Accuracy& accuracy) {
  if (accuracy.unit == "allowance") return error_number(accuracy.error) + " of the allowed error";
  return ulp_text(accuracy.error) +
         (accuracy.limit ? fmt::format(", limit {}", *accuracy.limit) : ", no limit");
}

std::string table_of(const std::vector<Difference>& differences, const Style& style) {
  const bool has_input =
      std::ranges::any_of(differences, [](const Difference& one) { return !one.input.empty(); });
  std::vector<DifferenceRow> rows{
      {"element", "line", has_input ? "input" : "", "expected", "actual", ""}};
  for (const Difference& difference : differences) rows.push_back(row_of(difference));
  std::array<std::size_t, std::tuple_size_v<DifferenceRow>> widths{};
  for (const DifferenceRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string table;
  for (const DifferenceRow& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (widths[i] != 0) line += fmt::format("{:{}}  ", row[i], widths[i]);
    }
    line = trim(line);
    table += fmt::format("    {}\n", table.empty() ? style.paint(Colour::dim, line) : line);
  }
  return table;
}

std::string log_of(const BuildResult& build) {
  const std::string options = build.options.empty() ? "no options" : "the options " + build.options;
  if (build.log.empty()) return fmt::format("The build, with {}, left no log.\n", options);
  return fmt::format("The log of the build, with {}:\n{}\n", options, build.log);
}

std::string describe_attempt(const Attempt& attempt) {
  const FileResult& result = attempt.result;
  std::string text(name_of(result.status));
  if (is_problem(result.status)) text += fmt::format(" ({})", result.reason);
  if (attempt.files_before.empty()) return text;
  return fmt::format("{} after {} in its worker", text,
                     counted(attempt.files_before.size(), "other file"));
}

}  // namespace

std::string paint_status(Status status, const Style& style) {
  const Colour good = status == Status::pass ? Colour::green : Colour::yellow;
  return style.paint(status > Status::dmesg_warn ? Colour::red : good, name_of(status));
}

std::string actual_text(const Difference& difference) {
  return fmt::format("{} ({})", difference.actual, difference.actual_hex);
}

DifferenceRow row_of(const Difference& difference) {
  std::string remark = difference.ulp ? ulp_text(*difference.ulp) : "";
  if (difference.ulp == 0) remark = "wrong sign";
  if (difference.never_written) remark = "never written";
  return {
      position_of(difference), fmt::format("{}", difference.line),
      difference.input,        fmt::format("{} ({})", difference.expected, difference.expected_hex),
      actual_text(difference), remark};
}

std::string describe_worst(const Mismatch& mismatch) {
  const std::optional<Difference>& worst = mismatch.worst;
  if (!worst || !worst->ulp) return "";
  const std::string input = worst->input.empty() ? "" : ", input " + worst->input;
  return fmt::format("worst error: {} at {}{}, expected {}, actual {}", ulp_text(*worst->ulp),
                     position_of(*worst), input, worst->expected, worst->actual);
}

std::string describe_accuracy(const std::vector<Accuracy>& outputs) {
  std::string text;
  for (const Accuracy& output : outputs) {
    if (!text.empty()) text += "; ";
    if (outputs.size() > 1) text += output.argument + ": ";
    text += error_against_limit(output);
  }
  return text;
}

std::string render(const Mismatch& mismatch, const Style& style) {
  std::string text = render(Diagnostic{mismatch.place, headline(mismatch)}, style);
  text += table_of(mismatch.first, style);
  return text + indented(describe_worst(mismatch), "    ");
}

std::string SubtestFailures::render(const FileResult& file, const SubtestResult& subtest) {
  std::string text;
  for (const Diagnostic& error : subtest.errors) text += shoat::render(error, style_);
  for (const Mismatch& mismatch : subtest.mismatches) text += shoat::render(mismatch, style_);
  return text +
         (has_build_log(file, subtest) ? log_once(subtest.output) : render_output(subtest.output));
}

std::string SubtestFailures::log_once(const std::string& log) {
  constexpr std::size_t most_logs = 5;
  if (contains(logs_shown_, log)) return "The log of its build is above.\n";
  if (logs_shown_.size() == most_logs) return "Run it alone for the log of its build.\n";
  logs_shown_.push_back(log);
  return "The log of its build:\n" + indented(valid_utf8(log), "  ");
}

std::string render_failures(const FileResult& result, const Style& style) {
  std::string text;
  for (const Diagnostic& error : result.errors) text += render(error, style);
  if (!text.empty() && !result.builds.empty()) text += log_of(result.builds.back());
  return text;
}

std::string render_notes(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += fmt::format("note: {}\n", note);
  return text;
}

std::string render_output(std::string_view output) {
  constexpr std::size_t most_bytes = 2048;
  std::string_view tail = last_bytes(output, most_bytes);
  if (tail.size() < output.size() && trim(tail).find('\n') != tail.npos) take_line(tail);
  return trim(tail).empty() ? "" : "The last that it printed:\n" + indented(valid_utf8(tail), "  ");
}

std::string describe_flake(const TestRecord& record) {
  const std::string verdict = describe_attempt(record.verdict);
  if (record.other_attempts.empty()) return verdict + ", which the flakes list excuses";
  std::string others;
  for (const Attempt& other : record.other_attempts) others += describe_attempt(other) + ", ";
  if (record.attempts == 2 && record.other_attempts[0].start <= record.verdict.start)
    return fmt::format("{}then {}", others, verdict);
  return fmt::format("{}and {}, in {} attempts", others, verdict, record.attempts);
}

std::string explain(const FileResult& result) {
  std::string text = render_failures(result, {});
  SubtestFailures failures;
  for (const SubtestResult& subtest : result.subtests) {
    if (!subtest.ran || !is_problem(subtest.status)) continue;
    text += fmt::format("{} {}: {}\n{}", name_of(subtest.status), subtest.name,
                        full_reason(subtest), failures.render(result, subtest));
  }
  if (text.empty() && !result.reason.empty())
    text = fmt::format("{}: {}\n", name_of(result.status), full_reason(result));
  return CappedLog(text).text();
}

std::string explain(const TestRecord& record) {
  const std::string flake = record.flake ? fmt::format("flake: {}\n", describe_flake(record)) : "";
  return flake + render_notes(record.verdict.result.notes) + explain(record.verdict.result);
}

}  // namespace shoat
