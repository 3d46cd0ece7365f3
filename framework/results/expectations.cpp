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
  return !skips_.empty() && any_found_in(skips_, expectation_name(test, subtest));
}

std::optional<Status> Expectations::listed(const std::string& name) const {
  if (baseline_.empty()) return std::nullopt;
  const auto found = baseline_.find(lower_case(name));
  return found == baseline_.end() ? std::nullopt : std::optional(found->second);
}

Judgement Expectations::judge(const std::string& test, const FileResult& result) const {
  Judgement judgement;
  if (skips(test)) return judgement;
  const bool subtest_excused = judge_subtests(test, result, judgement);

  const std::string name = expectation_name(test);
  if (is_expected(result.status, listed(name))) return judgement;
  // The test's line may be there for a subtest that was left out.
  if (lacks_subtests_ && result.errors.empty() && listed(name) > result.status) return judgement;
  if (any_found_in(flakes_, name)) {
    judgement.known_flake = true;
  } else if (!subtest_excused || !result.errors.empty()) {
    judgement.unexpected.insert(judgement.unexpected.begin(), {"", result.status, listed(name)});
  }
  return judgement;
}

// Piglit's tester reports no subtest that did not run or that crashed, so Mesa's baselines have
// only the test's line for those. That line covers them, unless the baseline is more exact.
bool Expectations::covers_subtests(const std::string& test, const FileResult& result) const {
  const bool died_as_listed =
      result.status >= Status::timeout && listed(expectation_name(test)) == result.status;
  // A line for one subtest with the test's status, now or from failures.csv, calls for one each.
  return std::ranges::none_of(result.subtests, [&](const SubtestResult& subtest) {
    const std::optional<Status> own = listed(expectation_name(test, subtest.name));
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
    const std::string name = expectation_name(test, subtest.name);
    const std::optional<Status> expected = listed(name);
    if (is_expected(subtest.status, expected) || (covered && subtest.status == result.status))
      continue;
    const bool flaky = any_found_in(flakes_, name) || any_found_in(flakes_, expectation_name(test));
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
