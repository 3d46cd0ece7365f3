#include "report/summary/console_summary.h"

#include <fmt/core.h>

#include "base/text.h"
#include "report/console.h"
#include "report/failure_text.h"
#include "report/summary/verdict.h"

namespace shoat {
namespace {

bool is_unexpectedly_good(const Outcome& outcome) {
  return outcome.unexpected && !is_problem(outcome.status);
}

bool is_chosen(const Outcome& outcome, const ConsoleModes& modes) {
  const Change change = outcome.change;
  if (modes == ConsoleModes{})
    return outcome.counts || change != Change::none || is_unexpectedly_good(outcome);
  return (modes.diff && change != Change::none) ||
         (modes.regressions && change == Change::regression) ||
         (modes.lost_coverage && change == Change::lost_coverage) ||
         (modes.fixes && change == Change::fix) ||
         (modes.problems && outcome.counts && is_problem(outcome.status)) ||
         (modes.incomplete && outcome.counts && outcome.status == Status::incomplete);
}

std::string console_name(const ComparedTest& test, const ComparedRow& row) {
  const std::string name = replace_all(test.own.name, "@", "/");
  return on_one_line(&row == &test.own ? name : name + "/" + row.name);
}

class ConsoleWriter {
 public:
  ConsoleWriter(const RunComparison& comparison, const Style& style, const TextSink& out)
      : comparison_(comparison), runs_(comparison.runs()), style_(style), out_(out) {}

  void write_results(const ConsoleModes& modes) const {
    const auto write_if_chosen = [&](const ComparedTest& test, const ComparedRow& row) {
      if (std::ranges::any_of(row.outcomes, [&](const Outcome& o) { return is_chosen(o, modes); }))
        out_(fmt::format("{}:{}{}\n", console_name(test, row), statuses(row), remark(row)));
    };
    for (const auto& [key, test] : comparison_.tests()) {
      write_if_chosen(test, test.own);
      for (const ComparedRow& row : test.subtests) write_if_chosen(test, row);
    }
  }

  void write_flakes() const {
    std::string lines;
    for (const auto& [key, test] : comparison_.tests()) {
      for (std::size_t run = 0; run < runs_.size(); ++run) {
        if (!test.own.outcomes[run].flake) continue;
        lines += fmt::format("  {}, in {}\n", console_name(test, test.own), name_of_run(run));
      }
    }
    if (!lines.empty()) out_("flakes:\n" + lines);
  }

  void write_counts() const {
    out_("summary:\n");
    write_line("name", [](const ComparedRun& run) { return run.info.name; });
    for (const Status status : statuses_best_first)
      write_numbers(name_of(status), [=](const ComparedRun& run) { return run.tally[status]; });
    write_numbers("total", [](const ComparedRun& run) { return run.tally.total(); });
    write_numbers("flakes", [](const ComparedRun& run) { return run.flakes; });
    if (runs_.size() > 1) write_changes();
    write_line("time", [](const ComparedRun& run) {
      return run.info.end > run.info.start ? duration_text(run.info.end - run.info.start) : "-";
    });
  }

  void write_ending() const {
    out_("\n");
    for (std::size_t run = 0; run < runs_.size(); ++run) {
      const RunInfo& info = runs_[run].info;
      if (!info.device.name.empty())
        out_(fmt::format("{}: {}\n", name_of_run(run), on_one_line(describe_driver(info))));
    }
    const Verdict verdict = verdict_of(comparison_);
    out_(style_.paint(verdict.good ? Colour::green : Colour::red, on_one_line(verdict.text)) +
         "\n");
  }

 private:
  std::string name_of_run(std::size_t run) const { return on_one_line(runs_[run].info.name); }

  std::string statuses(const ComparedRow& row) const {
    std::string text;
    for (const Outcome& outcome : row.outcomes) text += " " + paint_status(outcome.status, style_);
    return text;
  }

  // What has happened in the last run, and why.
  std::string remark(const ComparedRow& row) const {
    const Outcome& last = row.outcomes.back();
    std::string text = last.change == Change::none || last.change == Change::other
                           ? ""
                           : std::string(name_of(last.change));
    const std::string& reason = runs_.back().texts[last.reason];
    if (!reason.empty() && (is_problem(last.status) || !text.empty()))
      text += (text.empty() ? "" : ": ") + on_one_line(reason);
    if (is_unexpectedly_good(last))
      text += std::string(text.empty() ? "" : ", but ") + "the baseline expects otherwise";
    return text.empty() ? "" : style_.paint(Colour::dim, "  # " + text);
  }

  void write_changes() const {
    write_numbers("changes", [](const ComparedRun& run) {
      return std::accumulate(run.changes.begin(), run.changes.end(), std::uint64_t{0});
    });
    for (const auto& line : {std::pair{"regressions", Change::regression},
                             {"lost coverage", Change::lost_coverage},
                             {"new problems", Change::new_problem},
                             {"fixes", Change::fix}}) {
      write_numbers(line.first, [&](const ComparedRun& run) { return run.count_of(line.second); });
    }
  }

  void write_numbers(std::string_view label,
                     const std::function<std::uint64_t(const ComparedRun&)>& number) const {
    write_line(label, [&](const ComparedRun& run) { return std::to_string(number(run)); });
  }

  void write_line(std::string_view label,
                  const std::function<std::string(const ComparedRun&)>& cell) const {
    constexpr std::size_t narrowest = 11;
    std::string line = fmt::format("{:>14}:", label);
    for (const ComparedRun& run : runs_) {
      line += fmt::format(" {:>{}}", on_one_line(cell(run)),
                          std::max(narrowest, display_width(run.info.name)));
    }
    out_(line + "\n");
  }

  const RunComparison& comparison_;
  const std::vector<ComparedRun>& runs_;
  const Style& style_;
  const TextSink& out_;
};

}  // namespace

void write_console_summary(const RunComparison& comparison, ConsoleModes modes, const Style& style,
                           const TextSink& out) {
  const ConsoleWriter writer(comparison, style, out);
  writer.write_results(modes);
  writer.write_flakes();
  writer.write_counts();
  writer.write_ending();
}

}  // namespace shoat
