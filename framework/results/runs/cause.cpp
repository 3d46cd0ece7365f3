#include "results/runs/cause.h"

#include <fmt/core.h>

#include "base/pattern.h"
#include "base/text.h"

namespace shoat {
namespace {

std::string without_particulars(std::string text) {
  static const Pattern place(Pattern::perl(R"((?:^|\s)\S+:\d+:\d+(?: <Spelling=[^>]*>)?:)"));
  static const Pattern address(Pattern::perl(R"(\b0x[0-9a-fA-F]{4,}\b)"));
  static const Pattern value(Pattern::perl(R"(\b(t|%)\d+\b)"));
  constexpr std::size_t longest = 200;
  text = value.replace_in(address.replace_in(place.replace_in(std::move(text), ""), "0x..."),
                          R"(\1N)");
  return valid_utf8(trim(text).substr(0, longest));
}

std::optional<std::string> build_error_in(std::string_view log) {
  static const Pattern error(Pattern::perl(R"((?i)\berror:[ \t]*([^\r\n]+))"));
  const auto message = error.first_group_in(log);
  if (!message) return std::nullopt;
  return "build error: " + without_particulars(*message);
}

// What a driver says as it gives up.
std::optional<std::string> last_words_in(std::string_view output) {
  static const Pattern words(
      Pattern::perl(R"(((?:Assertion |LLVM ERROR|panicked at |UNREACHABLE|terminate called |)"
                    R"(double free|free\(\): |malloc\(\): |corrupted )[^\r\n]*))"));
  const auto found = words.first_group_in(output);
  return found ? std::optional(without_particulars(*found)) : std::nullopt;
}

std::optional<std::string> opencl_error_in(std::string_view text) {
  static const Pattern error(
      Pattern::perl(R"(\b((?:cl\w+ failed with )?CL_(?:INVALID_\w+|OUT_OF_\w+|\w+_FAILURE|)"
                    R"(\w+_NOT_(?:AVAILABLE|SUPPORTED|FOUND)))\b)"));
  return error.first_group_in(text);
}

std::string cause_of_death(Status status, const std::string& reason, std::string_view output) {
  const std::string death = reason.empty() ? std::string(name_of(status)) : reason;
  const auto words = last_words_in(output);
  return words ? fmt::format("{}: {}", death, *words) : death;
}

// For a program of which we know only what it printed.
std::string cause_in_output(const TestRecord& record, Status status) {
  const std::string output = record.verdict.out + record.verdict.err;
  const auto error = opencl_error_in(output);
  if (error == "CL_BUILD_PROGRAM_FAILURE") return build_error_in(output).value_or(*error);
  return error.value_or(fmt::format("{} in {}", name_of(status), record.entry.name));
}

std::string cause_of_mismatch(const TestRecord& record, const Mismatch& mismatch) {
  if (mismatch.never_written == mismatch.elements) return "an output was never written";
  return "wrong values in " + record.entry.name;
}

}  // namespace

std::string cause_of(const TestRecord& record, const SubtestResult* subtest) {
  const Attempt& attempt = record.verdict;
  const FileResult& result = attempt.result;
  const bool ran = subtest != nullptr && subtest->ran;
  const Status status = subtest != nullptr ? subtest->status : result.status;
  const std::string& reason = subtest != nullptr ? subtest->reason : result.reason;

  if (status >= Status::timeout)
    return cause_of_death(status, reason, ran ? subtest->output : attempt.err + attempt.out);
  if (record.entry.file.empty()) return cause_in_output(record, status);
  if (ran && subtest->errors.empty() && !subtest->mismatches.empty())
    return cause_of_mismatch(record, subtest->mismatches.front());
  if (ran && has_build_log(result, *subtest)) {
    if (auto error = build_error_in(subtest->output)) return *error;
  }
  if (!ran && !result.builds.empty() && !result.builds.back().built) {
    if (auto error = build_error_in(result.builds.back().log)) return *error;
  }
  if (reason.find("past the end") != reason.npos)
    return "a write past the end of a buffer in " + record.entry.name;
  return opencl_error_in(reason).value_or(without_particulars(reason));
}

}  // namespace shoat
