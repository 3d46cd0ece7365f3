#include "report/summary/verdict.h"

#include <fmt/format.h>

#include "base/text.h"

namespace shoat {
namespace {

Verdict verdict_alone(const ComparedRun& run, Quote quote) {
  const std::string name = quote(run.info.name);
  if (run.unexpected != 0)
    return {false, fmt::format("{} not as expected in {}", counted(run.unexpected, "test"), name)};
  if (run.tally.ran() == 0) return {false, "No test ran in " + name};
  return {true, "All as expected in " + name};
}

Verdict verdict_against(const ComparedRun& run, const ComparedRun& before, Quote quote) {
  std::vector<std::string> harms;
  if (const auto count = run.count_of(Change::regression))
    harms.push_back(counted(count, "regression"));
  if (const auto count = run.count_of(Change::lost_coverage))
    harms.push_back(fmt::format("{} lost coverage", count));
  if (const auto count = run.count_of(Change::new_problem))
    harms.push_back(counted(count, "new problem"));
  const std::string where =
      fmt::format("in {} against {}{}", quote(run.info.name), quote(before.info.name),
                  before.info.finished ? "" : ", which is not finished");
  if (!harms.empty()) return {false, fmt::format("{} {}", fmt::join(harms, ", "), where)};
  if (run.tally.ran() == 0) return verdict_alone(run, quote);
  const std::string rest =
      run.unexpected == 0 ? ""
                          : fmt::format("; {} not as expected", counted(run.unexpected, "test"));
  return {true, "No regressions " + where + rest};
}

}  // namespace

Verdict verdict_of(const RunComparison& comparison, Quote quote) {
  const std::vector<ComparedRun>& runs = comparison.runs();
  const ComparedRun& last = runs.back();
  const Verdict verdict = runs.size() == 1 ? verdict_alone(last, quote)
                                           : verdict_against(last, runs[runs.size() - 2], quote);
  return last.info.finished ? verdict : Verdict{false, verdict.text + "; the run is not finished"};
}

Verdict strict_verdict_of(const RunComparison& comparison, Quote quote) {
  Verdict verdict = verdict_of(comparison, quote);
  const ComparedRun& last = comparison.runs().back();
  if (!verdict.good || last.unexpected == 0) return verdict;
  return {false, verdict_alone(last, quote).text + ", with no new regression"};
}

bool may_have_regressed(const RunComparison& comparison) {
  const ComparedRun& last = comparison.runs().back();
  const ComparedRun& before = comparison.runs()[comparison.runs().size() - 2];
  return last.count_of(Change::regression) != 0 || last.count_of(Change::lost_coverage) != 0 ||
         !last.info.finished || last.tally.ran() == 0 ||
         (!before.info.finished && last.count_of(Change::new_problem) != 0);
}

}  // namespace shoat
