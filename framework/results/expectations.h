#pragma once

// Mesa CI's baseline, skips and flakes files, and judging a result by them.

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/pattern.h"
#include "results/record.h"

namespace shoat {

// The files' contents, as a journal keeps them.
struct ExpectationLists {
  std::vector<BaselineLine> baseline;
  std::vector<std::string> skips;
  std::vector<std::string> flakes;
};

inline constexpr std::string_view skips_list_reason = "it is on the skips list";

struct Judgement {
  std::vector<Surprise> unexpected;  // The test's own comes first.
  bool known_flake = false;          // The flakes list excused something.
};

class Expectations {
 public:
  // `lacks_subtests` says that the results are of only some subtests of each test.
  explicit Expectations(ExpectationLists lists = {}, bool lacks_subtests = false);

  const ExpectationLists& lists() const { return lists_; }
  std::string digest() const;

  bool skips(const std::string& test, const std::string& subtest = {}) const;
  Judgement judge(const std::string& test, const FileResult& result) const;
  // What the baseline has for an expectation_name().
  std::optional<Status> listed(const std::string& name) const;

 private:
  std::optional<Status> expected_of(const std::string& test, const std::string& subtest,
                                    Status actual) const;
  bool covers_subtests(const std::string& test, const FileResult& result) const;
  bool judge_subtests(const std::string& test, const FileResult& result,
                      Judgement& judgement) const;

  ExpectationLists lists_;
  std::unordered_map<std::string, Status> baseline_;
  std::vector<Pattern> skips_;
  std::vector<Pattern> flakes_;
  bool lacks_subtests_;
};

// "test@subtest" as the files write it, with dashes for commas.
std::string expectation_name(const std::string& test, const std::string& subtest = {});

// Finds the baseline lines that match nothing in a run.
class BaselineUse {
 public:
  explicit BaselineUse(const Expectations& expectations);

  void add(const TestRecord& record);
  std::vector<BaselineLine> unmatched() const;

 private:
  const Expectations& expectations_;
  std::map<std::string, bool> matched_;
};

}  // namespace shoat
