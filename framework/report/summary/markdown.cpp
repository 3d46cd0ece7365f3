#include "report/summary/markdown.h"

#include <fmt/core.h>

#include <deque>

#include "base/pattern.h"
#include "base/text.h"
#include "report/console.h"

namespace shoat {
namespace {

constexpr std::size_t most_lines = 20;
constexpr std::size_t most_items = 8;

std::string short_line(std::string_view text) {
  static const Pattern tail = Pattern::perl("^(.{200}).+");
  return tail.replace_in(on_one_line(valid_utf8(text)), "\\1…");
}

// More backticks than `text` has in a row.
std::string fence_around(std::string_view text, std::string fence) {
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

}  // namespace

std::string code_span(std::string_view text) {
  const std::string line = short_line(trim(text));
  const std::string fence = fence_around(line, "`");
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 || line.empty() ? " " : "", line);
}

std::string code_block(std::string_view text) {
  std::deque<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(take_line(text));
    if (lines.size() > most_lines) lines.pop_front();
  }
  std::string body;
  for (const std::string_view line : lines) body += short_line(line) + "\n";
  return fmt::format("{0}\n{1}{0}\n", fence_around(body, "```"), body);
}

std::string capped_list(std::string_view heading, const std::vector<std::string>& items) {
  if (items.empty()) return "";
  std::string text = fmt::format("\n### {}\n\n", heading);
  for (std::size_t i = 0; i < std::min(items.size(), most_items); ++i)
    text += fmt::format("- {}\n", items[i]);
  if (items.size() > most_items) text += fmt::format("- and {} more\n", items.size() - most_items);
  return text;
}

}  // namespace shoat
