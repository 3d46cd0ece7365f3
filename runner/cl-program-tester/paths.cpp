#include "paths.h"

#include <fmt/core.h>

#include <set>

#include "execute/vary.h"
#include "plan/subtest_names.h"
#include "report/findings_text.h"
#include "results/path_comparison.h"

namespace shoat::tester {
namespace {

std::string compare_on_device(std::span<FileResult> runs, const Style& style) {
  PathComparison comparison;
  for (const FileResult& run : runs) comparison.add(run.variation, run);
  std::set<std::string> seen;
  std::string text;
  for (FileResult& run : runs) {
    comparison.annotate(run);
    for (const std::string& line : finding_lines(run)) {
      if (seen.insert(line).second) text += fmt::format("  {}\n", line);
    }
  }
  if (text.empty()) return "";
  return fmt::format("{} on {}\n{}", style.paint(Colour::bold, "The paths compared"),
                     describe(runs.front().device.value_or(DeviceIdentity{})), text);
}

}  // namespace

Plan plan_along(Plan plan, DriverPath path) {
  if (!path) return plan;
  // A plain test may already be called "NAME [no-opt]".
  const std::size_t count = plan.tests.size();
  std::vector<std::string> names(2 * count);
  for (std::size_t i = 0; i < count; ++i) {
    names[i] = plan.tests[i].name;
    names[count + i] = varied_name(names[i], path);
  }
  names = distinct_subtest_names(std::move(names));
  for (std::size_t i = 0; i < count; ++i) plan.tests[i].name = std::move(names[count + i]);
  return vary(std::move(plan), path);
}

std::string compare_paths(std::span<FileResult> runs, std::size_t path_count, const Style& style) {
  std::string text;
  for (std::size_t first = 0; path_count > 1 && first < runs.size(); first += path_count)
    text +=
        compare_on_device(runs.subspan(first, std::min(path_count, runs.size() - first)), style);
  return text;
}

}  // namespace shoat::tester
