#include "report/summary/markdown_summary.h"

#include <fmt/core.h>

#include "report/console.h"
#include "report/summary/markdown.h"
#include "report/summary/markdown_findings.h"

namespace shoat {
namespace {

std::string run_lines(const RunComparison& comparison) {
  const std::vector<TimelineRun>& timeline = comparison.timeline();
  const auto line = [](std::string_view label, const TimelineRun& run) {
    return fmt::format("- {}: {}: {}\n", label, run_span(run), describe(run.tally, Style()));
  };
  std::string text = line("This run", timeline.back());
  if (timeline.size() > 1) text += line("The run before", timeline[timeline.size() - 2]);
  const DeviceIdentity& device = comparison.runs().back().info.device;
  if (!device.name.empty()) text += fmt::format("- Device: {}\n", code_span(describe(device)));
  return text;
}

std::string drift_item(const RunComparison& comparison, const MeasuredFunction& function,
                       const MeasuredOutput& output) {
  const Measurement& now = output.runs.back();
  const Accuracy& accuracy = *now.accuracy;
  return fmt::format("{} on {}: {:.3g} → {:.3g} {} since {}, with {}", code_span(function.name),
                     code_span(accuracy.type), output.runs[now.grew_since].accuracy->error,
                     accuracy.error, accuracy.unit == "ulp" ? "ULP" : "times the allowed error",
                     code_span(comparison.runs()[now.grew_since].info.name),
                     accuracy.limit ? fmt::format("a limit of {}", *accuracy.limit) : "no limit");
}

std::string drift_list(const RunComparison& comparison) {
  const std::size_t run = comparison.runs().size() - 1;
  std::vector<std::string> items;
  for (const std::size_t index : comparison.accuracy().most_urgent_first(run)) {
    const MeasuredFunction& function = comparison.accuracy().functions()[index];
    const auto output = function.most_urgent(run);
    if (output && function.standing(run) == Standing::drifting)
      items.push_back(drift_item(comparison, function, function.outputs[*output]));
  }
  return capped_list(fmt::format("Drifting accuracy ({})", items.size()), items);
}

}  // namespace

std::string markdown_summary(const RunComparison& comparison, std::string_view heading) {
  return fmt::format("## {}\n\n{}{}{}{}", heading, run_lines(comparison), harm_lists(comparison),
                     change_lists(comparison), drift_list(comparison));
}

}  // namespace shoat
