#include "results/conclusion.h"

#include <algorithm>
#include <utility>

namespace shoat {
namespace {

bool has_same_statuses(const Attempt& a, const Attempt& b) {
  return a.result.status == b.result.status &&
         std::ranges::equal(a.result.subtests, b.result.subtests, {}, &SubtestResult::status,
                            &SubtestResult::status);
}

bool has_failed_build(const FileResult& result) {
  return !std::ranges::all_of(result.builds, &BuildResult::built);
}

// A file that could not be parsed fails the same way every time.
bool reached_driver(const FileResult& result) {
  return result.device || result.status != Status::fail;
}

}  // namespace

bool needs_second_attempt(const TestEntry& entry, const FileResult& result, bool warm,
                          const Expectations& expectations) {
  // A compiler that an earlier file has broken also refuses a program that must not build.
  if (warm && result.status == Status::pass && has_failed_build(result)) return true;
  return reached_driver(result) && !expectations.judge(entry.name, result).unexpected.empty();
}

bool taints_worker(const FileResult& result) {
  return reached_driver(result) && is_problem(result.status);
}

Conclusion::Conclusion(const RunInfo& run, const Expectations& expectations, TestEntry entry)
    : run_(run), expectations_(expectations), record_{.entry = std::move(entry)} {
  record_.verdict.result.status = Status::notrun;
}

void Conclusion::add(Attempt attempt) {
  if (record_.attempts++ == 0) {
    record_.verdict = std::move(attempt);
    return;
  }
  if (replaces_verdict(attempt)) std::swap(attempt, record_.verdict);
  auto& others = record_.other_attempts;
  const auto is_like = [](const Attempt& a) {
    return [&a](const Attempt& b) { return has_same_statuses(a, b); };
  };
  std::erase_if(others, is_like(record_.verdict));
  constexpr std::size_t most_kept = 8;
  if (has_same_statuses(attempt, record_.verdict) || std::ranges::any_of(others, is_like(attempt)))
    return;
  if (others.size() < most_kept) others.push_back(std::move(attempt));
}

bool Conclusion::replaces_verdict(const Attempt& attempt) const {
  if (run_.options.repeat == 1) return true;
  const auto badness = [this](const Attempt& one) {
    return std::pair(!expectations_.judge(record_.entry.name, one.result).unexpected.empty(),
                     one.result.status);
  };
  return badness(attempt) > badness(record_.verdict);
}

TestRecord Conclusion::finish() {
  const FileResult& result = record_.verdict.result;
  record_.command = repeat_command(run_, record_.entry, result);
  if (record_.attempts != 0) {
    Judgement judgement = expectations_.judge(record_.entry.name, result);
    record_.unexpected = std::move(judgement.unexpected);
    record_.flake = judgement.known_flake ||
                    (!record_.other_attempts.empty() && result.status != Status::incomplete);
  }
  return std::move(record_);
}

}  // namespace shoat
