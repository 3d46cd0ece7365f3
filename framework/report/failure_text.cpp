#include "report/failure_text.h"

#include <fmt/core.h>

#include <array>

#include "base/capped_log.h"
#include "base/text.h"
#include "report/console.h"

namespace shoat {
namespace {

std::string ulp_text(double error) {
  return error < 1e9 ? fmt::format("{:.10g} ULP", error) : fmt::format("{:.3g} ULP", error);
}

std::string table_of(const std::vector<Difference>& differences, const Style& style) {
  std::vector<DifferenceRow> rows{{"element", "line", "expected", "actual", ""}};
  for (const Difference& difference : differences) rows.push_back(row_of(difference));
  std::array<std::size_t, std::tuple_size_v<DifferenceRow>> widths{};
  for (const DifferenceRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string table;
  for (const DifferenceRow& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += fmt::format("{:{}}  ", row[i], widths[i]);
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

DifferenceRow row_of(const Difference& difference) {
  std::string remark = difference.ulp ? ulp_text(*difference.ulp) : "";
  if (difference.ulp == 0) remark = "wrong sign";
  if (difference.never_written) remark = "never written";
  return {position_of(difference), fmt::format("{}", difference.line),
          fmt::format("{} ({})", difference.expected, difference.expected_hex),
          fmt::format("{} ({})", difference.actual, difference.actual_hex), remark};
}

std::string describe_worst(const Mismatch& mismatch) {
  const std::optional<Difference>& worst = mismatch.worst;
  if (!worst || !worst->ulp) return "";
  return fmt::format("worst error: {} at {}, expected {}, actual {}", ulp_text(*worst->ulp),
                     position_of(*worst), worst->expected, worst->actual);
}

std::string render(const Mismatch& mismatch, const Style& style) {
  std::string text = render(Diagnostic{mismatch.place, headline(mismatch)}, style);
  text += table_of(mismatch.first, style);
  return text + indented(describe_worst(mismatch), "    ");
}

std::string render_failures(const SubtestResult& result, const Style& style) {
  std::string text;
  for (const Diagnostic& error : result.errors) text += render(error, style);
  for (const Mismatch& mismatch : result.mismatches) text += render(mismatch, style);
  return text + render_output(result.output);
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
  for (const SubtestResult& subtest : result.subtests) {
    if (!subtest.ran || !is_problem(subtest.status)) continue;
    text += fmt::format("{} {}: {}\n{}", name_of(subtest.status), subtest.name, subtest.reason,
                        render_failures(subtest, {}));
  }
  if (text.empty() && !result.reason.empty())
    text = fmt::format("{}: {}\n", name_of(result.status), result.reason);
  return CappedLog(text).text();
}

std::string explain(const TestRecord& record) {
  const std::string flake = record.flake ? fmt::format("flake: {}\n", describe_flake(record)) : "";
  return flake + render_notes(record.verdict.result.notes) + explain(record.verdict.result);
}

}  // namespace shoat
