#include "report/summary/junit_summary.h"

#include <fmt/core.h>

#include "base/text.h"
#include "report/failure_text.h"
#include "report/summary/junit_suite.h"

namespace shoat {
namespace {

// A result that the baseline or the flakes list expects must not turn a pipeline red, and one that
// they do not expect must, even a pass.
CaseVerdict verdict_for(const Outcome& outcome) {
  if (outcome.unexpected)
    return outcome.status >= Status::timeout ? CaseVerdict::error : CaseVerdict::failure;
  const bool passed = outcome.status == Status::pass || outcome.status == Status::warn;
  return passed ? CaseVerdict::passed : CaseVerdict::skipped;
}

std::string message_for(const Outcome& outcome, const std::string& reason) {
  std::string message(name_of(outcome.status));
  if (!reason.empty()) message += ": " + reason;
  if (outcome.unexpected && !is_problem(outcome.status))
    message += ", but the baseline expects otherwise";
  if (!outcome.unexpected && outcome.status > Status::warn)
    message = (outcome.flake ? "known flake, " : "expected ") + message;
  if (is_harm(outcome.change)) message = fmt::format("{}, {}", name_of(outcome.change), message);
  return message;
}

// The cases of a driver's suite start with its name, or CI would take all drivers' for the same.
std::string class_name_of(std::string_view driver, std::string_view test) {
  const std::string path = driver.empty() ? std::string(test) : fmt::format("{}@{}", driver, test);
  // Jenkins makes a tree of the parts between dots.
  return replace_all(replace_all(path, ".", "_"), "@", ".");
}

void add_case_for_the_run(JUnitSuite& suite, std::string_view driver, std::string_view message,
                          std::string_view log = {}) {
  suite.add({.class_name = class_name_of(driver, "shoat"),
             .name = "the run",
             .verdict = CaseVerdict::error,
             .message = message,
             .log = log});
}

class SuiteWriter {
 public:
  // With a `driver`, a change for the worse fails even where the baseline expects it.
  SuiteWriter(const RunComparison& comparison, std::size_t index, std::string_view driver = {})
      : comparison_(comparison), run_(comparison.runs()[index]), index_(index), driver_(driver) {}

  void write(const TextSink& out) {
    const RunInfo& info = run_.info;
    suite_.add_property("platform", info.device.platform);
    suite_.add_property("device", info.device.name);
    suite_.add_property("driver", info.device.driver_version);
    if (!info.revision.empty()) suite_.add_property("revision", info.revision);
    for (const auto& [key, test] : comparison_.tests()) add(test);
    // Otherwise a run that was cut short, or that skipped everything, would look green.
    const bool is_empty_shard = info.test_count == 0 && info.shard.count > 1;
    if (!info.finished || (run_.tally.ran() == 0 && !is_empty_shard))
      add_case_for_the_run(suite_, driver_,
                           info.finished ? "no test ran" : "the run is not finished");
    suite_.write(driver_.empty() ? info.name : driver_, info.end - info.start, out);
  }

 private:
  bool fails_by_change(const Outcome& outcome) const {
    return !driver_.empty() && is_harm(outcome.change);
  }

  void add(const ComparedTest& test) {
    const Outcome& own = test.own.outcomes[index_];
    const std::string class_name = class_name_of(driver_, test.own.name);
    bool shows_surprise = false;
    bool shows_flake = false;
    for (const ComparedRow& row : test.subtests) {
      const Outcome& outcome = row.outcomes[index_];
      if (outcome.counts || outcome.change == Change::lost_coverage)
        add_case(class_name, row.name, outcome);
      shows_surprise |= outcome.unexpected;
      shows_flake |= outcome.flake;
    }
    if (own.counts || own.change == Change::lost_coverage || fails_by_change(own) ||
        (own.unexpected && !shows_surprise) || (own.flake && !shows_flake && !shows_surprise)) {
      add_case(class_name, test.own.name, own);
    }
  }

  void add_case(std::string_view class_name, std::string_view name, const Outcome& outcome) {
    CaseVerdict verdict = verdict_for(outcome);
    if (fails_by_change(outcome)) verdict = std::max(verdict, CaseVerdict::failure);
    const std::string message =
        verdict == CaseVerdict::passed ? "" : message_for(outcome, run_.texts[outcome.reason]);
    suite_.add({class_name, name, outcome.seconds, verdict, name_of(outcome.status), message,
                run_.texts[outcome.details]});
  }

  const RunComparison& comparison_;
  const ComparedRun& run_;
  std::size_t index_;
  std::string_view driver_;
  JUnitSuite suite_;
};

}  // namespace

std::string junit_log(const RunInfo& run, const TestRecord& record, const SubtestResult* subtest) {
  const Attempt& verdict = record.verdict;
  const Status status = subtest != nullptr ? subtest->status : verdict.result.status;
  std::string log = record.flake ? fmt::format("flake: {}\n", describe_flake(record)) : "";
  // Once for a file, with its first case.
  const std::vector<SubtestResult>& subtests = verdict.result.subtests;
  if (subtest == nullptr || subtest == subtests.data()) log += render_notes(verdict.result.notes);
  if (!is_problem(status)) return log;

  const bool ran = subtest != nullptr && subtest->ran;
  log += ran ? SubtestFailures().render(verdict.result, *subtest)
             : render_failures(verdict.result, {});
  // Each case of a file would repeat it, so a subtest has only its end.
  const std::string output = verdict.out + verdict.err;
  if (!ran || subtest->output.empty()) log += subtest != nullptr ? render_output(output) : output;
  return fmt::format("{}repeat: {}\n", log, command_for(run, record, subtest));
}

void write_junit_summary(const RunComparison& comparison, const TextSink& out) {
  out(junit_start);
  for (std::size_t index = 0; index < comparison.runs().size(); ++index)
    SuiteWriter(comparison, index).write(out);
  out(junit_end);
}

void write_driver_suite(const RunComparison& comparison, std::string_view driver,
                        const TextSink& out) {
  SuiteWriter(comparison, comparison.runs().size() - 1, driver).write(out);
}

void write_broken_suite(std::string_view driver, std::string_view reason, const TextSink& out) {
  JUnitSuite suite;
  const std::string_view message = take_line(reason);
  add_case_for_the_run(suite, driver, message, reason);
  suite.write(driver, 0, out);
}

}  // namespace shoat
