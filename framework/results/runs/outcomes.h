#pragma once

// One run, boiled down to what comparing it needs.

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "results/record.h"
#include "results/runs/change.h"

namespace shoat {

// An index into RunOutcomes::texts. 0 is the empty text.
using TextId = std::uint32_t;

// Of a test or a subtest, in one run.
struct Outcome {
  Status status = Status::notrun;
  Change change = Change::none;  // Since the run before.
  bool present = false;
  // A subtest always counts as a result. A test does if it has none, or is worse than all of them.
  bool counts = false;
  bool flake = false;
  bool unexpected = false;
  float seconds = 0;
  float build_seconds = 0;
  TextId reason = 0;
  TextId cause = 0;
  TextId details = 0;

  bool is_excused_flake() const { return flake && !unexpected; }
};

// Makes what a report wants to keep of a test, or of its subtest if that is not null.
// It is called from several threads.
using Describe =
    std::function<std::string(const RunInfo&, const TestRecord&, const SubtestResult*)>;

struct NamedOutcome {
  std::string name;
  Outcome outcome;
  std::vector<Accuracy> accuracy;
};

struct TestOutcomes {
  NamedOutcome own;
  std::vector<NamedOutcome> subtests;
};

class RunOutcomes {
 public:
  explicit RunOutcomes(RunInfo run) : info(std::move(run)) {}

  // `describe` may be empty.
  void add(const TestRecord& record, const Describe& describe);

  RunInfo info;
  std::vector<TestOutcomes> tests;
  std::vector<std::string> texts{""};

 private:
  void explain(Outcome& outcome, const TestRecord& record, const SubtestResult* subtest,
               const Describe& describe);
  TextId keep(std::string text);
  TextId keep_once(const std::string& text);

  std::unordered_map<std::string, TextId> kept_once_;
};

}  // namespace shoat
