#include "results/runs/outcomes.h"

#include <unordered_set>

#include "results/runs/cause.h"

namespace shoat {
namespace {

bool differed(const TestRecord& record, std::size_t subtest) {
  const Status status = record.verdict.result.subtests[subtest].status;
  return std::ranges::any_of(record.other_attempts, [&](const Attempt& other) {
    return subtest >= other.result.subtests.size() ||
           other.result.subtests[subtest].status != status;
  });
}

// Shares out a test's time, so that its subtests' add up to it. What they did not measure, such as
// the build, goes to all in equal parts, or to those that hung.
class TimeShares {
 public:
  explicit TimeShares(const TestRecord& record) : rest_(own_seconds(record)) {
    for (const SubtestResult& subtest : record.verdict.result.subtests) {
      if (is_exit_subtest(subtest)) continue;
      rest_ -= measured(subtest);
      ++count_;
      hung_count_ += subtest.status == Status::timeout ? 1 : 0;
    }
  }

  double seconds_of(const SubtestResult& subtest) const {
    if (hung_count_ != 0 && subtest.status != Status::timeout) return measured(subtest);
    return measured(subtest) + std::max(rest_, 0.0) / (hung_count_ != 0 ? hung_count_ : count_);
  }

 private:
  static double measured(const SubtestResult& subtest) {
    return subtest.times.launch + subtest.times.read_back + subtest.times.reference;
  }

  double rest_;
  int count_ = 0;
  int hung_count_ = 0;
};

Outcome own_outcome(const TestRecord& record) {
  const Attempt& verdict = record.verdict;
  const FileResult& result = verdict.result;
  const auto explains_it = [&](const SubtestResult& subtest) {
    return !is_exit_subtest(subtest) &&
           (subtest.status >= result.status || !is_problem(result.status));
  };
  return {
      .status = result.status,
      .present = true,
      .counts = std::ranges::none_of(result.subtests, explains_it),
      .flake = record.flake,
      .unexpected = !record.unexpected.empty(),
      .seconds = static_cast<float>(own_seconds(record)),
      .build_seconds = static_cast<float>(result.times.build),
  };
}

}  // namespace

void RunOutcomes::add(const TestRecord& record, const Describe& describe) {
  TestOutcomes& test = tests.emplace_back(TestOutcomes{{record.entry.name, own_outcome(record)}});
  explain(test.own.outcome, record, nullptr, describe);

  std::unordered_set<std::string_view> surprises;
  for (const Surprise& surprise : record.unexpected) surprises.insert(surprise.subtest);
  const std::vector<SubtestResult>& subtests = record.verdict.result.subtests;
  const TimeShares shares(record);
  test.subtests.reserve(subtests.size());
  for (std::size_t i = 0; i < subtests.size(); ++i) {
    const SubtestResult& subtest = subtests[i];
    // It stands for the test's own problem in Piglit's reports; here the test itself does.
    if (is_exit_subtest(subtest)) continue;
    const bool problem = is_problem(subtest.status);
    const bool unexpected =
        surprises.contains(subtest.name) || (problem && !subtest.ran && surprises.contains(""));
    Outcome outcome{
        .status = subtest.status,
        .present = true,
        .counts = true,
        .flake = record.flake && (differed(record, i) || (problem && !unexpected)),
        .unexpected = unexpected,
        .seconds = static_cast<float>(shares.seconds_of(subtest)),
    };
    explain(outcome, record, &subtest, describe);
    test.subtests.push_back({subtest.name, outcome, subtest.accuracy});
  }
}

void RunOutcomes::explain(Outcome& outcome, const TestRecord& record, const SubtestResult* subtest,
                          const Describe& describe) {
  outcome.reason =
      keep_once(subtest != nullptr ? full_reason(*subtest) : full_reason(record.verdict.result));
  if (outcome.counts && is_problem(outcome.status))
    outcome.cause = keep_once(cause_of(record, subtest));
  if (describe) outcome.details = keep(describe(info, record, subtest));
}

TextId RunOutcomes::keep(std::string text) {
  if (text.empty()) return 0;
  texts.push_back(std::move(text));
  return static_cast<TextId>(texts.size() - 1);
}

TextId RunOutcomes::keep_once(const std::string& text) {
  if (text.empty()) return 0;
  TextId& id = kept_once_[text];
  if (id == 0) id = keep(text);
  return id;
}

}  // namespace shoat
