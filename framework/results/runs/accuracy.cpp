#include "results/runs/accuracy.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace shoat {
namespace {

auto identity_of(const Accuracy& accuracy) {
  return std::tie(accuracy.type, accuracy.argument, accuracy.operands, accuracy.unit,
                  accuracy.limit);
}

// Reports show three digits, and must not call "1.25 to 1.25" a drift.
bool has_grown(double before, double now) {
  return now > before && fmt::format("{:.3g}", before) != fmt::format("{:.3g}", now);
}

double share_of_limit(const Accuracy& accuracy) {
  return accuracy.limit && accuracy.error > 0 ? accuracy.error / *accuracy.limit : 0;
}

auto badness(const Accuracy& accuracy) {
  const bool wrong = accuracy.wrong != 0;
  return std::tuple(wrong, accuracy.limit.has_value(), wrong || !accuracy.correctly_rounded,
                    share_of_limit(accuracy), accuracy.error);
}

auto badness_of(const Measurement& measurement) { return badness(*measurement.accuracy); }

auto urgency_of(const Measurement& measurement) {
  return std::pair(measurement.standing, badness_of(measurement));
}

template <class Score>
std::optional<std::size_t> highest(const std::vector<MeasuredOutput>& outputs, std::size_t run,
                                   Score score) {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const Measurement& candidate = outputs[i].runs[run];
    if (candidate.accuracy && (!found || score(candidate) > score(outputs[*found].runs[run])))
      found = i;
  }
  return found;
}

// Most runs measure just what an earlier one did, and a record takes a kilobyte.
std::shared_ptr<const Accuracy> shared_record(const MeasuredOutput& output, Accuracy accuracy) {
  for (const Measurement& earlier : output.runs) {
    if (earlier.accuracy && *earlier.accuracy == accuracy) return earlier.accuracy;
  }
  return std::make_shared<const Accuracy>(std::move(accuracy));
}

}  // namespace

std::optional<std::size_t> MeasuredFunction::worst(std::size_t run) const {
  return highest(outputs, run, badness_of);
}

std::optional<std::size_t> MeasuredFunction::most_urgent(std::size_t run) const {
  return highest(outputs, run, urgency_of);
}

Standing MeasuredFunction::standing(std::size_t run) const {
  const auto output = most_urgent(run);
  return output ? outputs[*output].runs[run].standing : Standing::absent;
}

void AccuracyComparison::add(const std::string& test, std::size_t subtest, Accuracy accuracy) {
  std::vector<MeasuredOutput>& outputs = function_of(accuracy).outputs;
  auto output = std::ranges::find_if(outputs, [&](const MeasuredOutput& one) {
    return one.subtest == subtest && one.test == test &&
           identity_of(*one.first) == identity_of(accuracy);
  });
  if (output == outputs.end())
    output = outputs.insert(output, {test, subtest, nullptr, std::vector<Measurement>(run_count_)});

  // A subtest that launches twice can measure one output twice.
  Measurement& now = output->runs[drivers_.size() - 1];
  if (now.accuracy && badness_of(now) >= badness(accuracy)) return;
  now.accuracy = shared_record(*output, std::move(accuracy));
  if (!output->first) output->first = now.accuracy;
  judge(*output);
}

MeasuredFunction& AccuracyComparison::function_of(const Accuracy& accuracy) {
  const std::string scalar =
      accuracy.type.substr(0, accuracy.type.find_last_not_of("0123456789") + 1);
  const auto [entry, is_new] = indexes_.try_emplace({accuracy.function, scalar}, functions_.size());
  if (is_new) functions_.push_back({accuracy.function, scalar});
  return functions_[entry->second];
}

// More inputs find a larger error by themselves.
std::optional<std::size_t> AccuracyComparison::run_to_compare(const MeasuredOutput& output) const {
  const std::size_t run = drivers_.size() - 1;
  for (std::size_t earlier = run; earlier-- > 0;) {
    const Accuracy* before = output.runs[earlier].accuracy.get();
    if (before != nullptr && before->inputs == output.runs[run].accuracy->inputs &&
        drivers_[earlier] == drivers_[run])
      return earlier;
  }
  return std::nullopt;
}

void AccuracyComparison::judge(MeasuredOutput& output) const {
  Measurement& now = output.runs[drivers_.size() - 1];
  now.standing = now.accuracy->wrong != 0 ? Standing::wrong : Standing::right;
  const auto earlier = run_to_compare(output);
  if (now.standing == Standing::wrong || !earlier) return;
  // The error of a wrong result, such as a zero of the wrong sign, need not be the largest.
  const Accuracy& before = *output.runs[*earlier].accuracy;
  if (before.wrong != 0 || !has_grown(before.error, now.accuracy->error)) return;
  now.standing = Standing::drifting;
  now.grew_since = static_cast<std::uint32_t>(*earlier);
}

std::vector<std::size_t> AccuracyComparison::most_urgent_first(std::size_t run) const {
  std::vector<std::optional<decltype(urgency_of({}))>> urgencies(functions_.size());
  for (std::size_t i = 0; i < functions_.size(); ++i) {
    if (const auto output = functions_[i].most_urgent(run))
      urgencies[i] = urgency_of(functions_[i].outputs[*output].runs[run]);
  }
  std::vector<std::size_t> order(functions_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
    return std::tie(urgencies[b], functions_[a].name, functions_[a].type) <
           std::tie(urgencies[a], functions_[b].name, functions_[b].type);
  });
  return order;
}

}  // namespace shoat
