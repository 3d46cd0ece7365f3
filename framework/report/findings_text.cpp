#include "report/findings_text.h"

#include <fmt/core.h>

namespace shoat {

std::vector<std::string> finding_lines(const FileResult& result) {
  const auto differs = [&](const SubtestResult& subtest) {
    return !subtest.finding.empty() && (subtest.ran || subtest.finding != result.finding);
  };
  std::vector<std::string> lines;
  for (const SubtestResult& subtest : result.subtests) {
    if (!differs(subtest)) continue;
    lines.push_back(
        fmt::format("{}: {}", plain_name(subtest.name, result.variation), subtest.finding));
  }
  if (!result.finding.empty() && (lines.empty() || !result.errors.empty()))
    lines.push_back(result.finding);
  return lines;
}

}  // namespace shoat
