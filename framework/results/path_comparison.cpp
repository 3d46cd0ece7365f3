#include "results/path_comparison.h"

#include <fmt/format.h>

#include "results/journal.h"

namespace shoat {
namespace {

// In the order of Variation.
constexpr std::array<std::string_view, all_variations.size()> circumstances{
    "not optimised", "loaded from a binary", "compiled and linked in two steps", "loaded as SPIR-V",
    "using host memory"};

// None of `paths` is the plain one.
std::string when(const std::set<DriverPath>& paths) {
  std::vector<std::string_view> phrases;
  phrases.reserve(paths.size());
  for (const DriverPath path : paths)
    phrases.push_back(circumstances[static_cast<std::size_t>(path.value())]);
  return fmt::format("when {}", fmt::join(phrases, ", or "));
}

bool is_failure(Status status) { return is_problem(status) && status != Status::incomplete; }

void note(PathVerdicts& verdicts, DriverPath path, Status status) {
  if (status == Status::pass) verdicts.passing.insert(path);
  if (is_failure(status)) verdicts.failing.insert(path);
}

// One that was never reached, as after a hang in the tester, says nothing of its path.
bool has_verdict(const FileResult& file, const SubtestResult& subtest) {
  return subtest.ran || subtest.reason == file.reason;
}

std::string file_of(const TestEntry& entry) { return plain_name(entry.name, entry.variation); }

}  // namespace

std::string finding_for(const PathVerdicts& verdicts) {
  const auto& [passing, failing] = verdicts;
  if (failing.empty() || failing.size() + passing.size() < 2) return "";
  if (passing.empty()) return std::string(fails_on_every_path);
  if (!failing.contains(std::nullopt)) return "fails only " + when(failing);
  if (passing == std::set<DriverPath>{Variation::no_opt}) return "fails only when optimised";
  return "fails except " + when(passing);
}

void PathComparison::add(DriverPath path, const FileResult& result) {
  // A file that cannot be read has taken no path.
  if (!result.device) return;
  note(file_, path, result.status);
  for (const SubtestResult& subtest : result.subtests) {
    if (has_verdict(result, subtest))
      note(subtests_[plain_name(subtest.name, result.variation)], path, subtest.status);
  }
}

void PathComparison::annotate(FileResult& result) const {
  if (!result.device || !is_failure(result.status)) return;
  for (SubtestResult& subtest : result.subtests) {
    if (!is_failure(subtest.status) || !has_verdict(result, subtest)) continue;
    // The paths that end well have no such subtest.
    const bool is_exit = is_exit_subtest(subtest);
    subtest.finding =
        finding_for(is_exit ? file_ : subtests_.at(plain_name(subtest.name, result.variation)));
  }
  // A file takes its reason from a subtest, and its finding must go with that.
  const auto source = std::ranges::find_if(result.subtests, [&](const SubtestResult& subtest) {
    return subtest.status == result.status && subtest.reason == result.reason;
  });
  result.finding = source != result.subtests.end() ? source->finding : finding_for(file_);
}

RecordReader::RecordReader(Journal& journal) : journal_(journal) {
  const std::vector<TestEntry>& tests = journal.tests();
  for (const TestEntry& entry : tests) {
    if (entry.variation) files_.try_emplace(file_of(entry));
  }
  for (std::uint32_t test = 0; test < tests.size() && !files_.empty(); ++test) {
    const auto file = files_.find(file_of(tests[test]));
    if (file == files_.end()) continue;
    // A verdict that comes and goes says nothing of its path.
    const TestRecord record = journal.record_of(test);
    if (!record.flake) file->second.add(tests[test].variation, record.verdict.result);
  }
}

TestRecord RecordReader::record_of(std::uint32_t test) {
  TestRecord record = journal_.record_of(test);
  const auto file = files_.empty() ? files_.end() : files_.find(file_of(record.entry));
  if (file != files_.end() && !record.flake) file->second.annotate(record.verdict.result);
  return record;
}

}  // namespace shoat
