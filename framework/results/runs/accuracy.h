#pragma once

// The accuracy of each function over the runs: what is wrong, what drifts, and what is worst.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "results/result.h"

namespace shoat {

// From the best to the worst.
enum class Standing : std::uint8_t { absent, right, drifting, wrong };

struct Measurement {
  std::shared_ptr<const Accuracy> accuracy;  // Runs that measured the same share one.
  Standing standing = Standing::absent;
  std::uint32_t grew_since = 0;  // The run that a drifting one was compared with.
};

// One output of one subtest, under one limit.
struct MeasuredOutput {
  std::string test;                       // Its key in RunComparison::tests().
  std::size_t subtest = 0;                // Among that test's rows.
  std::shared_ptr<const Accuracy> first;  // For what all of its measurements have in common.
  std::vector<Measurement> runs;
};

// A function on one scalar type, at every width and in every test.
struct MeasuredFunction {
  std::string name;
  std::string type;
  std::vector<MeasuredOutput> outputs;

  // The index of the output that is wrong, or else closest to its limit. None if `run` has none.
  std::optional<std::size_t> worst(std::size_t run) const;

  // As worst(), but one that drifts comes before any that is only closer. This one gives the
  // function its standing.
  std::optional<std::size_t> most_urgent(std::size_t run) const;

  Standing standing(std::size_t run) const;
};

class AccuracyComparison {
 public:
  explicit AccuracyComparison(std::size_t run_count) : run_count_(run_count) {}

  // Oldest first. What is added next is of this run, and can drift only from the same `driver`.
  void start_run(const std::string& driver) { drivers_.push_back(driver); }
  void add(const std::string& test, std::size_t subtest, Accuracy accuracy);

  const std::vector<MeasuredFunction>& functions() const { return functions_; }

  // Indexes into functions(): the wrong, the drifting, the rest from the closest to its limit,
  // the correctly rounded, those without a limit, and last those that `run` lacks.
  std::vector<std::size_t> most_urgent_first(std::size_t run) const;

 private:
  MeasuredFunction& function_of(const Accuracy& accuracy);
  std::optional<std::size_t> run_to_compare(const MeasuredOutput& output) const;
  void judge(MeasuredOutput& output) const;

  std::size_t run_count_;
  std::vector<std::string> drivers_;
  std::vector<MeasuredFunction> functions_;
  std::map<std::pair<std::string, std::string>, std::size_t> indexes_;  // By name and type.
};

}  // namespace shoat
