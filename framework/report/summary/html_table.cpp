#include "report/summary/html_table.h"

#include <fmt/format.h>

#include <cmath>

#include "results/json_codec.h"

namespace shoat {
namespace {

// The texts of all runs, each once.
class TextTable {
 public:
  std::size_t index_of(const std::string& text) {
    const auto [entry, is_new] = indexes_.try_emplace(text, texts_.size());
    if (is_new) texts_.push_back(text);
    return entry->second;
  }

  const std::vector<std::string>& texts() const { return texts_; }

 private:
  std::vector<std::string> texts_{""};
  std::unordered_map<std::string, std::size_t> indexes_{{"", 0}};
};

// One run's outcomes. Digits and numbers need no escaping, and are too many for json-c's objects.
class Column {
 public:
  Column(const ComparedRun& run, TextTable& texts) : run_(run), texts_(texts) {}

  void add_test(const Outcome& outcome) {
    ms_.push_back(milliseconds(outcome.seconds));
    build_ms_.push_back(milliseconds(outcome.build_seconds));
    add_row(outcome);
  }

  void add_row(const Outcome& outcome) {
    if (outcome.reason != 0 || outcome.cause != 0) {
      notes_.insert(notes_.end(), {status_.size(), texts_.index_of(run_.texts[outcome.reason]),
                                   texts_.index_of(run_.texts[outcome.cause])});
    }
    status_ +=
        digit(std::ranges::find(statuses_best_first, outcome.status) - statuses_best_first.begin());
    change_ += digit(static_cast<int>(outcome.change));
    flags_ +=
        digit((outcome.counts ? 1 : 0) | (outcome.flake ? 2 : 0) | (outcome.unexpected ? 4 : 0));
  }

  std::string json() const {
    return fmt::format(
        R"({{"status":"{}","change":"{}","flags":"{}","notes":[{}],"ms":[{}],"build_ms":[{}]}})",
        status_, change_, flags_, fmt::join(notes_, ","), fmt::join(ms_, ","),
        fmt::join(build_ms_, ","));
  }

 private:
  static char digit(std::ptrdiff_t value) { return static_cast<char>('0' + value); }
  static long milliseconds(float seconds) { return std::lround(seconds * 1000); }

  const ComparedRun& run_;
  TextTable& texts_;
  std::string status_;
  std::string change_;
  std::string flags_;
  std::vector<std::size_t> notes_;
  std::vector<long> ms_;
  std::vector<long> build_ms_;
};

// Eight numbers for each row that has a streak or has been flaky. One run has no history to tell.
std::vector<std::size_t> history_numbers(const RunComparison& comparison) {
  std::vector<std::size_t> numbers;
  if (comparison.timeline().size() < 2) return numbers;
  std::size_t row_number = 0;
  const auto add_row = [&](const ComparedTest& test, const ComparedRow& row) {
    const History history = comparison.history_of(test, row);
    const Streak& streak = history.streak;
    if (streak.onset != Onset::none || history.flakes != 0) {
      numbers.insert(numbers.end(), {row_number, static_cast<std::size_t>(streak.onset),
                                     streak.first_bad, streak.last_good, streak.first_worse,
                                     streak.last_milder, history.flakes, history.ran});
    }
    ++row_number;
  };
  for (const auto& [key, test] : comparison.tests()) {
    add_row(test, test.own);
    for (const ComparedRow& row : test.subtests) add_row(test, row);
  }
  return numbers;
}

}  // namespace

std::string table_json(const RunComparison& comparison) {
  TextTable texts;
  std::vector<Column> columns;
  for (const ComparedRun& run : comparison.runs()) columns.emplace_back(run, texts);
  Json names = Json::array();
  std::vector<std::size_t> subtest_counts;
  for (const auto& [key, test] : comparison.tests()) {
    names.push(to_json(test.own.name));
    subtest_counts.push_back(test.subtests.size());
    for (std::size_t run = 0; run < columns.size(); ++run)
      columns[run].add_test(test.own.outcomes[run]);
    for (const ComparedRow& row : test.subtests) {
      names.push(to_json(row.name));
      for (std::size_t run = 0; run < columns.size(); ++run)
        columns[run].add_row(row.outcomes[run]);
    }
  }
  std::vector<std::string> column_texts(columns.size());
  std::ranges::transform(columns, column_texts.begin(), &Column::json);
  return fmt::format(R"({{"names":{},"subtests":[{}],"texts":{},"columns":[{}],"history":[{}]}})",
                     names.on_one_line(), fmt::join(subtest_counts, ","),
                     to_json(texts.texts()).on_one_line(), fmt::join(column_texts, ","),
                     fmt::join(history_numbers(comparison), ","));
}

}  // namespace shoat
