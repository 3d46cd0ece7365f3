#include "report/summary/html_table.h"

#include <fmt/format.h>

#include <cmath>

#include "report/summary/verdict.h"
#include "results/json_codec.h"

namespace shoat {
namespace {

template <class Items, class Count>
Json counts_by_name(const Items& items, Count count) {
  Json counts = Json::object();
  for (const auto item : items) {
    if (count(item) != 0) counts.set(std::string(name_of(item)), to_json(count(item)));
  }
  return counts;
}

Json run_json(const ComparedRun& run) {
  const RunInfo& info = run.info;
  return Json::object()
      .set("name", to_json(info.name))
      .set("device", to_json(info.device.name))
      .set("platform", to_json(info.device.platform))
      .set("driver", to_json(info.device.driver_version))
      .set("tool", to_json(info.is_piglits() ? "Piglit" : "Shoat " + info.shoat_version))
      .set("start", to_json(info.start))
      .set("seconds", to_json(std::max(info.end - info.start, 0.0)))
      .set("finished", to_json(info.finished))
      .set("counts", counts_by_name(statuses_best_first, [&](Status s) { return run.tally[s]; }))
      .set("changes", counts_by_name(all_changes, [&](Change c) { return run.count_of(c); }))
      .set("flakes", to_json(run.flakes))
      .set("unexpected", to_json(run.unexpected));
}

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

}  // namespace

std::string summary_json(const RunComparison& comparison) {
  const Verdict verdict = verdict_of(comparison);
  Json runs = Json::array();
  for (const ComparedRun& run : comparison.runs()) runs.push(run_json(run));
  return Json::object()
      .set("verdict",
           Json::object().set("good", to_json(verdict.good)).set("text", to_json(verdict.text)))
      .set("statuses", to_json(std::vector(statuses_best_first.begin(), statuses_best_first.end())))
      .set("changes", to_json(std::vector(all_changes.begin(), all_changes.end())))
      .set("tests_a_chunk", to_json(tests_a_chunk))
      .set("runs", std::move(runs))
      .on_one_line();
}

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
  return fmt::format(R"({{"names":{},"subtests":[{}],"texts":{},"columns":[{}]}})",
                     names.on_one_line(), fmt::join(subtest_counts, ","),
                     to_json(texts.texts()).on_one_line(), fmt::join(column_texts, ","));
}

}  // namespace shoat
