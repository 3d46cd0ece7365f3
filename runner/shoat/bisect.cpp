#include "bisect.h"

#include <fmt/core.h>

#include "base/temporary_folder.h"
#include "base/text.h"
#include "report/console.h"
#include "results/expectations.h"
#include "results/runs/run_reader.h"
#include "schedule/device_check.h"
#include "schedule/open_attempt.h"

namespace shoat::cli {
namespace {

ExitCode announce(ExitCode code, std::string_view verdict) {
  print_now(fmt::format("bisect: {}\n", verdict));
  return code;
}

ExitCode cannot_tell(std::string_view reason) {
  return announce(ExitCode::untestable, fmt::format("skip, as {}", take_line(reason)));
}

ExitCode cannot_load(const Error& error) {
  print_diagnostic(error.diagnostic());
  return cannot_tell("the driver does not load");
}

// What the tests of a run say of the commit.
class Evidence {
 public:
  Evidence(const Expectations& expectations, const std::vector<std::string>& subtests)
      : expectations_(expectations) {
    for (const std::string& text : subtests)
      unmatched_.emplace_back(text, Pattern::Syntax::perl_ignoring_case);
  }

  void add(const TestRecord& record) {
    const FileResult& result = record.verdict.result;
    for (const SubtestResult& subtest : result.subtests)
      std::erase_if(unmatched_, [&](const Pattern& one) { return one.found_in(subtest.name); });
    if (died_at_start_up(result)) {
      doubt_ = "the driver does not load: " + result.reason;
      return;
    }
    is_bad_ |= std::ranges::any_of(
        record.unexpected, [](const Surprise& surprise) { return surprise.status > Status::skip; });
    if (result.subtests.empty()) add(record.entry.name, "", result.status, result.reason);
    for (const SubtestResult& subtest : result.subtests)
      add(record.entry.name, subtest.name, subtest.status, subtest.reason);
  }

  ExitCode verdict() const {
    if (is_bad_) return announce(ExitCode::unexpected, "bad");
    if (!doubt_.empty()) return cannot_tell(doubt_);
    if (!has_run_) return cannot_tell("no test ran");
    // It may have been meant for the subtest that shows the fault.
    if (!unmatched_.empty())
      throw Error("no test matches --subtest " + in_quotes(unmatched_.front().text()),
                  "it is a regular expression");
    return announce(ExitCode::as_expected, "good");
  }

 private:
  // The one that was skipped may be the one that shows the fault.
  void add(const std::string& test, const std::string& subtest, Status status,
           const std::string& reason) {
    has_run_ |= status > Status::skip;
    if (status != Status::skip || reason == skips_list_reason || !doubt_.empty()) return;
    if (is_listed_as_skip(test, subtest) ||
        is_listed_as_skip(plain_name(test, path_in_name(test)), subtest))
      return;
    doubt_ = fmt::format("{} is skipped: {}", expectation_name(test, subtest), reason);
  }

  bool is_listed_as_skip(const std::string& test, const std::string& subtest) const {
    return expectations_.listed(expectation_name(test, subtest)) == Status::skip ||
           expectations_.listed(expectation_name(test)) == Status::skip;
  }

  const Expectations& expectations_;
  std::vector<Pattern> unmatched_;
  bool is_bad_ = false;
  bool has_run_ = false;
  std::string doubt_;
};

}  // namespace

ExitCode judge_commit(const std::string& output, const Expectations& expectations,
                      const std::function<void(const std::string&)>& run) {
  std::optional<TemporaryFolder> temporary;
  const std::string folder = output.empty() ? temporary.emplace().path() : output;
  try {
    run(folder);
  } catch (const NoDevice& error) {
    if (error.what() == several_devices_message) throw;
    return cannot_load(error);
  } catch (const NoStart& error) {
    return cannot_load(error);
  }
  const auto reader = RunReader::open_ours(folder);
  Evidence evidence(expectations, reader->info().options.subtests);
  reader->for_each_test([&](const TestRecord& record) { evidence.add(record); });
  return evidence.verdict();
}

ExitCode code_for_error(int argc, char** argv) {
  const bool bisects = std::any_of(
      argv, argv + argc, [](std::string_view word) { return word.starts_with("--bisect"); });
  return bisects ? ExitCode::abort_bisection : ExitCode::meaningless;
}

}  // namespace shoat::cli
