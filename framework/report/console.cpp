#include "report/console.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>

#include "base/text.h"
#include "report/failure_text.h"

namespace shoat {

void print_now(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

void print_diagnostic(const Diagnostic& diagnostic) {
  std::fputs(render(diagnostic, Style::for_descriptor(STDERR_FILENO)).c_str(), stderr);
}

std::string describe(const Tally& tally, const Style& style) {
  std::vector<std::string> parts;
  for (const Status status : statuses_best_first) {
    if (tally[status] != 0)
      parts.push_back(fmt::format("{} {}", tally[status], paint_status(status, style)));
  }
  return parts.empty() ? "no results" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string duration_text(double seconds) {
  if (seconds < 9.95) return fmt::format("{:.1f} s", seconds);
  const long whole = std::lround(seconds);
  if (whole < 120) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string on_one_line(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  return text;
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string lines;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    lines.append(line.empty() ? "" : margin).append(line).push_back('\n');
  }
  return lines;
}

}  // namespace shoat
