#include "results/expectations.h"

#include <algorithm>

#include "base/digest.h"
#include "base/text.h"

namespace shoat {
namespace {

// Mesa's runner does not count a warning as a failure, so its baselines list none.
bool is_expected(Status status, std::optional<Status> listed) {
  return listed ? status == *listed : status <= Status::warn;
}

std::string plain_test(const std::string& test) { return plain_name(test, path_in_name(test)); }

// What matches a plain test matches its variations too.
bool matches(const std::vector<Pattern>& patterns, const std::string& test,
             const std::string& subtest = {}) {
  if (patterns.empty()) return false;
  return any_found_in(patterns, expectation_name(test, subtest)) ||
         (path_in_name(test) &&
          any_found_in(patterns, expectation_name(plain_test(test), subtest)));
}

}  // namespace

std::string expectation_name(const std::string& test, const std::string& subtest) {
  return replace_all(subtest.empty() ? test : test + "@" + subtest, ",", "-");
}

Expectations::Expectations(ExpectationLists lists, bool lacks_subtests)
    : lists_(std::move(lists)),
      skips_(compile_patterns(lists_.skips)),
      flakes_(compile_patterns(lists_.flakes)),
      lacks_subtests_(lacks_subtests) {
  // A later line wins, so that failures.csv can be pasted at the end.
  for (const BaselineLine& line : lists_.baseline) baseline_[lower_case(line.name)] = line.status;
}

std::string Expectations::digest() const {
  Digest digest;
  for (const BaselineLine& line : lists_.baseline) digest.add(line.name).add(name_of(line.status));
  for (const std::string& pattern : lists_.skips) digest.add("skip").add(pattern);
  for (const std::string& pattern : lists_.flakes) digest.add("flake").add(pattern);
  return digest.hex();
}

bool Expectations::skips(const std::string& test, const std::string& subtest) const {
  return matches(skips_, test, subtest);
}

std::optional<Status> Expectations::listed(const std::string& name) const {
  if (baseline_.empty()) return std::nullopt;
  const auto found = baseline_.find(lower_case(name));
  return found == baseline_.end() ? std::nullopt : std::optional(found->second);
}

// The line of a plain test excuses the same status in a variation, but does not demand it.
std::optional<Status> Expectations::expected_of(const std::string& test, const std::string& subtest,
                                                Status actual) const {
  const std::optional<Status> own = listed(expectation_name(test, subtest));
  if (own || !path_in_name(test)) return own;
  if (listed(expectation_name(plain_test(test), subtest)) == actual) return actual;
  return std::nullopt;
}

Judgement Expectations::judge(const std::string& test, const FileResult& result) const {
  Judgement judgement;
  if (skips(test)) return judgement;
  const bool subtest_excused = judge_subtests(test, result, judgement);

  const std::optional<Status> expected = expected_of(test, {}, result.status);
  if (is_expected(result.status, expected)) return judgement;
  // The test's line may be there for a subtest that was left out.
  if (lacks_subtests_ && result.errors.empty() && expected > result.status) return judgement;
  if (matches(flakes_, test)) {
    judgement.known_flake = true;
  } else if (!subtest_excused || !result.errors.empty()) {
    judgement.unexpected.insert(judgement.unexpected.begin(), {"", result.status, expected});
  }
  return judgement;
}

// Piglit's tester reports no subtest that did not run or that crashed, so Mesa's baselines have
// only the test's line for those. That line covers them, unless the baseline is more exact.
bool Expectations::covers_subtests(const std::string& test, const FileResult& result) const {
  const bool died_as_listed =
      result.status >= Status::timeout && expected_of(test, {}, result.status) == result.status;
  // A line for one subtest with the test's status, now or from failures.csv, calls for one each.
  return std::ranges::none_of(result.subtests, [&](const SubtestResult& subtest) {
    const std::optional<Status> own = expected_of(test, subtest.name, subtest.status);
    if (subtest.status != result.status) return own == result.status;
    return own || (subtest.ran && !died_as_listed);
  });
}

// Returns whether a skipped or flaky subtest may be why the test's own status is not as listed.
bool Expectations::judge_subtests(const std::string& test, const FileResult& result,
                                  Judgement& judgement) const {
  const bool covered = covers_subtests(test, result);
  bool excused = false;
  for (const SubtestResult& subtest : result.subtests) {
    const std::optional<Status> expected = expected_of(test, subtest.name, subtest.status);
    if (is_expected(subtest.status, expected) || (covered && subtest.status == result.status))
      continue;
    const bool flaky = matches(flakes_, test, subtest.name) || matches(flakes_, test);
    if (flaky || skips(test, subtest.name)) {
      judgement.known_flake |= flaky;
      excused = true;
    } else {
      judgement.unexpected.push_back({subtest.name, subtest.status, expected});
    }
  }
  return excused;
}

BaselineUse::BaselineUse(const Expectations& expectations) : expectations_(expectations) {
  for (const BaselineLine& line : expectations.lists().baseline)
    matched_[lower_case(line.name)] = false;
}

void BaselineUse::add(const TestRecord& record) {
  if (matched_.empty()) return;
  const auto mark = [this](const std::string& name) {
    if (const auto line = matched_.find(lower_case(name)); line != matched_.end())
      line->second = true;
  };
  const std::string& test = record.entry.name;
  mark(expectation_name(test));
  for (const SubtestResult& subtest : record.verdict.result.subtests)
    mark(expectation_name(test, subtest.name));
  if (!expectations_.skips(test)) return;
  // A file on the skips list is never read, so any subtest may be in it.
  const std::string prefix = expectation_name(test) + "@";
  for (auto line = matched_.lower_bound(prefix);
       line != matched_.end() && line->first.starts_with(prefix); ++line) {
    line->second = true;
  }
}

std::vector<BaselineLine> BaselineUse::unmatched() const {
  std::vector<BaselineLine> lines;
  for (const BaselineLine& line : expectations_.lists().baseline) {
    if (!matched_.at(lower_case(line.name))) lines.push_back(line);
  }
  return lines;
}

}  // namespace shoat
