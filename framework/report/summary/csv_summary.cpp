#include "report/summary/csv_summary.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat {
namespace {

std::string csv_field(std::string_view text) {
  // A spreadsheet computes a cell that starts with one of these, quoted or not.
  const std::string_view start = trim(text).substr(0, 1);
  const bool is_formula = start.find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
  // Many readers stop at a NUL, or drop it.
  constexpr std::string_view nul("\0", 1);
  std::string field = (is_formula ? "'" : "") + replace_all(valid_utf8(text), nul, "\uFFFD");
  // Some locales' spreadsheets split at a semicolon or a tab.
  if (field.find_first_of(",\"\r\n;\t") == field.npos) return field;
  return '"' + replace_all(field, "\"", "\"\"") + '"';
}

}  // namespace

void write_csv_summary(const RunComparison& comparison, const TextSink& out) {
  out("run,test,subtest,status,counted,change,flake,unexpected,seconds,reason\n");
  for (std::size_t index = 0; index < comparison.runs().size(); ++index) {
    const ComparedRun& run = comparison.runs()[index];
    for (const auto& [key, test] : comparison.tests()) {
      const std::string start = csv_field(run.info.name) + "," + csv_field(test.own.name);
      const auto write = [&](std::string_view subtest, const Outcome& outcome) {
        if (!outcome.present && outcome.change == Change::none) return;
        out(fmt::format("{},{},{},{},{},{},{},{:.6f},{}\n", start, csv_field(subtest),
                        name_of(outcome.status), outcome.counts ? "yes" : "",
                        outcome.change == Change::none ? "" : name_of(outcome.change),
                        outcome.flake ? "yes" : "", outcome.unexpected ? "yes" : "",
                        outcome.seconds, csv_field(run.texts[outcome.reason])));
      };
      write("", test.own.outcomes[index]);
      for (const ComparedRow& row : test.subtests) write(row.name, row.outcomes[index]);
    }
  }
}

}  // namespace shoat
