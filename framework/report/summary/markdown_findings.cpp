#include "report/summary/markdown_findings.h"

#include <fmt/core.h>

#include <tuple>

#include "base/text.h"
#include "report/summary/markdown.h"

namespace shoat {
namespace {

using Chooser = std::function<bool(const ComparedTest&, const ComparedRow&)>;

// Results with the same change, cause and streak. The first speaks for all.
struct Finding {
  const ComparedTest* test = nullptr;
  const ComparedRow* row = nullptr;
  History history;
  std::size_t results = 0;
  std::vector<const ComparedTest*> tests;
};

// The last, if there is only one.
const Outcome& outcome_before(const ComparedRow& row) {
  return row.outcomes[std::max<std::size_t>(row.outcomes.size(), 2) - 2];
}

auto story_of(const ComparedRow& row, const History& history) {
  const Outcome& now = row.outcomes.back();
  const Outcome& before = outcome_before(row);
  return std::tuple(before.status, now.status, now.cause != 0 ? now.cause : now.reason,
                    is_problem(now.status) ? 0 : before.cause, history.streak);
}

// The largest first.
std::vector<Finding> findings_among(const RunComparison& comparison, const Chooser& is_chosen) {
  std::vector<Finding> findings;
  std::map<decltype(story_of({}, {})), std::size_t> indexes;
  const auto add = [&](const ComparedTest& test, const ComparedRow& row) {
    if (!is_chosen(test, row)) return;
    const History history = comparison.history_of(test, row);
    const auto [entry, is_new] = indexes.try_emplace(story_of(row, history), findings.size());
    if (is_new) findings.push_back({&test, &row, history});
    Finding& finding = findings[entry->second];
    ++finding.results;
    if (finding.tests.empty() || finding.tests.back() != &test) finding.tests.push_back(&test);
  };
  for (const auto& [key, test] : comparison.tests()) {
    add(test, test.own);
    for (const ComparedRow& row : test.subtests) add(test, row);
  }
  std::ranges::stable_sort(findings, std::greater(), &Finding::results);
  return findings;
}

std::string names_in(const Finding& finding) {
  std::string text = code_span(finding.test->own.name);
  if (finding.row != &finding.test->own) text += " › " + code_span(finding.row->name);
  if (finding.results > 1) text += fmt::format(" and {} more", finding.results - 1);
  return text;
}

std::string other_tests_in(const Finding& finding) {
  constexpr std::size_t most_named = 4;
  const std::size_t count = finding.tests.size();
  std::string text;
  for (std::size_t i = 1; i < std::min(count, most_named); ++i)
    text += (i == 1 ? "\n  - Also in " : ", ") + code_span(finding.tests[i]->own.name);
  return count > most_named ? text + " and " + counted(count - most_named, "more test") : text;
}

// The reason of a failed build does not have the compiler's message, and its cause does.
std::string reason_and_cause(const ComparedRun& run, const Finding& finding) {
  const Outcome& now = finding.row->outcomes.back();
  const std::string& reason = run.texts[now.reason];
  const std::string& cause = run.texts[now.cause];
  const bool adds_nothing =
      reason.find(cause) != std::string::npos || cause.ends_with(" in " + finding.test->own.name);
  return (reason.empty() ? "" : ", " + code_span(reason)) +
         (adds_nothing ? "" : "\n  - Cause: " + code_span(cause));
}

std::string onset_text(const std::vector<TimelineRun>& timeline, const Streak& streak) {
  const std::string first = run_span(timeline[streak.first_bad]);
  if (streak.onset == Onset::in_oldest_run) return "Bad since the oldest run, " + first;
  if (streak.onset == Onset::when_it_first_ran) return "Bad since it first ran, in " + first;
  if (streak.onset == Onset::after_flakes) return "Only flaky until " + first;
  return fmt::format("First bad: {}. Last good: {}", first, run_span(timeline[streak.last_good]));
}

std::string streak_items(const std::vector<TimelineRun>& timeline, const Streak& streak) {
  if (streak.onset == Onset::none) return "";
  std::string text = "\n  - " + onset_text(timeline, streak);
  if (streak.first_worse == 0) return text;
  return fmt::format("{}\n  - Worse since {}, after {}", text,
                     run_span(timeline[streak.first_worse]),
                     run_span(timeline[streak.last_milder]));
}

std::string flake_rate(const History& history) {
  return fmt::format("in {} of {}", history.flakes, counted(history.ran, "run"));
}

std::string item_of(const RunComparison& comparison, const Finding& finding) {
  const Outcome& now = finding.row->outcomes.back();
  const Status before = outcome_before(*finding.row).status;
  std::string text = names_in(finding) + ": ";
  if (before != now.status) text += fmt::format("{} → ", name_of(before));
  text += name_of(now.status);
  text += reason_and_cause(comparison.runs().back(), finding) + other_tests_in(finding);
  if (comparison.timeline().size() == 1) return text;
  text += streak_items(comparison.timeline(), finding.history.streak);
  if (finding.history.flakes != 0) text += "\n  - Flaky " + flake_rate(finding.history);
  return text;
}

std::string list_of(const RunComparison& comparison, std::string_view title,
                    const Chooser& is_chosen) {
  std::vector<std::string> items;
  std::size_t results = 0;
  for (const Finding& finding : findings_among(comparison, is_chosen)) {
    items.push_back(item_of(comparison, finding));
    results += finding.results;
  }
  return capped_list(fmt::format("{} ({})", title, results), items);
}

Chooser having(Change change) {
  return [change](const ComparedTest&, const ComparedRow& row) {
    return row.outcomes.back().change == change;
  };
}

// A test is unexpected with any of its subtests, which then speak for it.
bool is_unlisted_surprise(const ComparedTest& test, const ComparedRow& row) {
  const auto is_surprise = [](const ComparedRow& one) { return one.outcomes.back().unexpected; };
  if (!is_surprise(row) || is_harm(row.outcomes.back().change)) return false;
  return &row != &test.own || row.outcomes.back().counts ||
         std::ranges::none_of(test.subtests, is_surprise);
}

Chooser surprises(bool problems) {
  return [problems](const ComparedTest& test, const ComparedRow& row) {
    return is_problem(row.outcomes.back().status) == problems && is_unlisted_surprise(test, row);
  };
}

// Those of the last run first, then the most frequent.
std::string flake_list(const RunComparison& comparison) {
  std::multimap<std::pair<bool, double>, std::string, std::greater<>> flakes;
  for (const auto& [key, test] : comparison.tests()) {
    const History history = comparison.history_of(test, test.own);
    const Outcome& now = test.own.outcomes.back();
    if (history.flakes == 0 || !now.present) continue;
    flakes.emplace(std::pair(now.flake, static_cast<double>(history.flakes) / history.ran),
                   fmt::format("{}: {}, {} this one", code_span(test.own.name), flake_rate(history),
                               now.flake ? "including" : "but not in"));
  }
  std::vector<std::string> items;
  for (auto& [rank, item] : flakes) items.push_back(std::move(item));
  return capped_list(fmt::format("Flaky tests ({})", items.size()), items);
}

}  // namespace

std::string run_span(const TimelineRun& run) {
  return code_span(run.name) + (run.revision.empty() ? "" : " at " + code_span(run.revision));
}

std::string harm_lists(const RunComparison& comparison) {
  const bool is_alone = comparison.runs().size() == 1;
  return list_of(comparison, "Regressions", having(Change::regression)) +
         list_of(comparison, "New problems", having(Change::new_problem)) +
         list_of(comparison, is_alone ? "Not as expected" : "Still not as expected",
                 surprises(true)) +
         list_of(comparison, "No problem, but the baseline expects otherwise", surprises(false));
}

std::string change_lists(const RunComparison& comparison) {
  return list_of(comparison, "Fixes", having(Change::fix)) +
         list_of(comparison, "Lost coverage", having(Change::lost_coverage)) +
         flake_list(comparison);
}

}  // namespace shoat
