#include "results/events.h"

#include <array>

#include "base/overloaded.h"

namespace shoat {
namespace {

// In the order of Phase.
constexpr std::array<std::string_view, 7> phase_names{"start-up",  "parse",     "build", "launch",
                                                      "read-back", "reference", "exit"};

void record_plan(const Planned& planned, FileResult& result) {
  result.title = planned.title;
  result.device = planned.device;
  result.notes = planned.notes;
  // Planned again, to go on after a crash: what has run still counts, unless the file has changed.
  if (std::ranges::equal(result.subtests, planned.subtests, {}, &SubtestResult::name)) return;
  result.subtests.clear();
  for (const std::string& name : planned.subtests) result.subtests.push_back({name});
}

// Going on after a crash builds each program again, or of a matrix those that are still needed.
void record_build(const BuildFinished& finished, std::vector<BuildResult>& builds) {
  if (finished.build.combination.empty()) {
    builds.resize(std::min<std::size_t>(finished.program, builds.size()));
  } else if (!builds.empty() && builds.back().combination == finished.build.combination) {
    builds.pop_back();
  }
  builds.push_back(finished.build);
}

}  // namespace

std::string_view name_of(Phase phase) { return phase_names[static_cast<std::size_t>(phase)]; }

std::optional<Phase> parse_phase(std::string_view name) {
  const auto* found = std::ranges::find(phase_names, name);
  if (found == phase_names.end()) return std::nullopt;
  return static_cast<Phase>(found - phase_names.begin());
}

Finished failed_with(Diagnostic error) {
  Finished finished{.status = Status::fail, .reason = error.message};
  finished.errors.push_back(std::move(error));
  return finished;
}

void record(const Event& event, FileResult& result) {
  std::visit(Overloaded{
                 [&](const Planned& planned) { record_plan(planned, result); },
                 [](const PhaseStarted&) {},
                 [&](const BuildFinished& finished) { record_build(finished, result.builds); },
                 [](const SubtestStarted&) {},
                 [&](const SubtestFinished& finished) {
                   result.subtests.at(finished.subtest) = finished.result;
                 },
                 [&](const Finished& finished) {
                   result.status = finished.status;
                   result.reason = finished.reason;
                   result.errors = finished.errors;
                   result.times = finished.times;
                 },
             },
             event);
}

}  // namespace shoat
