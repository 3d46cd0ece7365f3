#include "report/run_summary.h"

#include <fmt/format.h>

#include "base/text.h"
#include "report/console.h"
#include "report/failure_text.h"
#include "report/findings_text.h"
#include "results/results_folder.h"

namespace shoat {
namespace {

constexpr std::size_t most_tests_explained = 10;
constexpr std::size_t most_subtests_explained = 3;
constexpr std::size_t most_subtests_named = 10;

std::string instead_of(const Surprise& surprise) {
  return surprise.expected ? fmt::format(" (the baseline has {})", name_of(*surprise.expected))
                           : "";
}

std::string with_reason(std::string_view reason) {
  return reason.empty() ? "" : fmt::format(": {}", take_line(reason));
}

std::vector<Surprise> surprising_subtests(const TestRecord& record) {
  std::vector<Surprise> surprises = record.unexpected;
  std::erase_if(surprises, [](const Surprise& surprise) { return surprise.subtest.empty(); });
  return surprises;
}

const SubtestResult& subtest_of(const FileResult& result, const Surprise& surprise) {
  return *std::ranges::find(result.subtests, surprise.subtest, &SubtestResult::name);
}

std::string subtest_lines(const TestRecord& record, bool explained, const Style& style) {
  const std::vector<Surprise> surprises = surprising_subtests(record);
  SubtestFailures failures(style);
  std::string text;
  for (std::size_t i = 0; i < std::min(surprises.size(), most_subtests_named); ++i) {
    const SubtestResult& subtest = subtest_of(record.verdict.result, surprises[i]);
    const std::string details = explained && i < most_subtests_explained
                                    ? failures.render(record.verdict.result, subtest)
                                    : "";
    const bool shows_reason = details.empty() || subtest.status >= Status::timeout;
    text += fmt::format("{} {}{}{}\n{}", paint_status(subtest.status, style), subtest.name,
                        instead_of(surprises[i]),
                        with_reason(shows_reason ? full_reason(subtest) : subtest.finding),
                        indented(details, "  "));
  }
  if (surprises.size() > most_subtests_named)
    text += fmt::format("and {} more\n", surprises.size() - most_subtests_named);
  return text;
}

// What an external command printed is all that it tells of a failure.
std::string last_output(const TestRecord& record) {
  const Attempt& verdict = record.verdict;
  const bool died = verdict.result.status >= Status::timeout && !verdict.result.errors.empty();
  if (!is_problem(verdict.result.status) || !(record.entry.file.empty() || died)) return "";
  return render_output(verdict.out + verdict.err);
}

// One baseline can serve runs with and without --vary.
bool is_for_path_not_taken(const BaselineLine& line, const RunOptions& options) {
  return std::ranges::any_of(all_variations, [&](Variation variation) {
    return !contains(options.vary, variation) &&
           lower_case(line.name).find(varied_name("", variation)) != std::string::npos;
  });
}

}  // namespace

std::string verdict_line(const TestRecord& record, const Style& style) {
  const FileResult& result = record.verdict.result;
  const bool is_surprise = !record.unexpected.empty();
  const bool is_own = is_surprise && record.unexpected.front().subtest.empty();
  return fmt::format(
      "{} {}{}{}\n",
      is_surprise ? paint_status(result.status, style) : style.paint(Colour::yellow, "flake"),
      style.paint(Colour::bold, record.entry.name),
      is_own ? instead_of(record.unexpected.front()) : "",
      with_reason(is_surprise ? full_reason(result) : describe_flake(record)));
}

void RunSummary::add(const TestRecord& record) {
  tally_.add(record.verdict.result);
  if (!record.unexpected.empty()) add_unexpected(record);
  add_findings(record);
  if (!record.flake) return;
  ++flake_count_;
  flakes_ += fmt::format("  {}: {}\n", record.entry.name, describe_flake(record));
}

void RunSummary::add_unexpected(const TestRecord& record) {
  const FileResult& result = record.verdict.result;
  const bool explained = unexpected_count_++ < most_tests_explained;
  std::string details = subtest_lines(record, explained, style_);
  if (explained) details += render_failures(result, style_) + last_output(record);

  const std::vector<Surprise> surprises = surprising_subtests(record);
  const std::string command = command_for(
      run_, record, surprises.size() == 1 ? &subtest_of(result, surprises[0]) : nullptr);
  unexpected_ +=
      fmt::format("\n{}{}  {} {}\n", verdict_line(record, style_), indented(details, "  "),
                  style_.paint(Colour::dim, "repeat:"), command);
}

// Those that the baseline excuses too, since they say where a known failure comes from.
void RunSummary::add_findings(const TestRecord& record) {
  for (const std::string& line : finding_lines(record.verdict.result)) {
    findings_.insert(
        fmt::format("  {}: {}\n", plain_name(record.entry.name, record.entry.variation), line));
  }
}

std::string RunSummary::stale_baseline() const {
  // In a part of a suite, most lines match nothing.
  if (run_.filtered || run_.shard.count != 1 || !run_.finished) return "";
  std::string lines;
  for (const BaselineLine& line : run_.unmatched_baseline) {
    if (!is_for_path_not_taken(line, run_.options))
      lines += fmt::format("  {}: {}\n", line.origin, line.name);
  }
  return lines;
}

std::string RunSummary::last_line() const {
  const std::string flakes =
      flake_count_ == 0 ? "" : fmt::format(", with {}", counted(flake_count_, "flake"));
  if (has_unexpected())
    return style_.paint(Colour::red, counted(unexpected_count_, "test") + " not as expected") +
           flakes;
  if (tally_.ran() == 0) return style_.paint(Colour::yellow, "No test ran");
  return style_.paint(Colour::green, "All as expected") + flakes;
}

// In pieces, because a copy of a long list would double the memory that a run needs.
void RunSummary::print_section(std::string_view heading, std::string_view body) const {
  if (body.empty()) return;
  print_now(fmt::format("\n{}\n", style_.paint(Colour::bold, heading)));
  print_now(body);
}

void RunSummary::print(const std::string& folder) const {
  print_section("Unexpected results:", unexpected_);
  print_section("The paths compared:", fmt::format("{}", fmt::join(findings_, "")));
  print_section("Flakes:", flakes_);
  print_section("Baseline lines that match no test:", stale_baseline());
  print_now(fmt::format("\n{} in {}: {}\n", counted(run_.test_count, "test"),
                        duration_text(run_.end - run_.start), describe(tally_, style_)));
  // Its verdict follows, and its folder may be a temporary one.
  if (run_.options.bisect) return;
  if (!run_.finished)
    print_now(fmt::format("Stopped by --max-fails. To go on: {}\n", resume_command(folder)));
  print_now(fmt::format("{}. Results: {}\n", last_line(), results_path(folder)));
}

}  // namespace shoat
