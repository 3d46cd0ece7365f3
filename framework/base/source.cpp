#include "base/source.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"

namespace shoat {
namespace {

// Tabs and control characters would move the caret or the terminal's cursor.
std::string printable(std::string_view text) {
  std::string shown = valid_utf8(text);
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  return shown;
}

}  // namespace

SourceFile::SourceFile(std::string path, std::string bytes)
    : path_(std::move(path)), text_(std::move(bytes)), has_nul_(text_.find('\0') != text_.npos) {
  text_.erase(0, text_.size() - without_byte_order_mark(text_).size());
  std::string_view rest = text_;
  do {
    line_starts_.push_back(static_cast<std::uint32_t>(offset_of(rest)));
    take_line(rest);
  } while (!rest.empty());
}

SourcePtr SourceFile::read(const std::string& path) {
  return std::make_shared<const SourceFile>(path, read_file(path));
}

std::uint32_t SourceFile::line_at(std::size_t offset) const {
  return static_cast<std::uint32_t>(std::ranges::upper_bound(line_starts_, offset) -
                                    line_starts_.begin());
}

Place SourceFile::place_at(std::size_t offset) const {
  constexpr std::size_t context = 80;
  const std::uint32_t line = line_at(offset);
  const std::size_t column = offset - line_starts_[line - 1];

  const std::size_t shown_before = std::min(column, context);
  const std::string before = (column > context ? "..." : "") +
                             printable(text().substr(offset - shown_before, shown_before));
  std::string_view rest = text().substr(offset, context + 1);
  const std::string_view after = take_line(rest);
  return {
      .file = path_,
      .line = line,
      .column = static_cast<std::uint32_t>(column + 1),
      .excerpt =
          before + printable(after.substr(0, context)) + (after.size() > context ? "..." : ""),
      .caret = static_cast<std::uint32_t>(display_width(before)),
  };
}

std::string SourceFile::listing(std::uint32_t first_line, std::uint32_t last_line) const {
  constexpr std::size_t most_lines = 40;
  constexpr std::size_t longest_line = 160;
  std::string listing;
  for (std::uint32_t number = first_line; number <= last_line; ++number) {
    if (number - first_line == most_lines) return listing + "...\n";
    std::string_view rest = text().substr(line_starts_[number - 1], longest_line + 1);
    const std::string_view line = take_line(rest);
    listing +=
        printable(line.substr(0, longest_line)) + (line.size() > longest_line ? "...\n" : "\n");
  }
  return listing;
}

void SourceFile::require_text(std::string_view part) const {
  const std::size_t nul = has_nul_ ? part.find('\0') : part.npos;
  if (nul == std::string_view::npos) return;
  throw Error(place_at(offset_of(part) + nul), "expected text, found a NUL byte",
              "if the file is UTF-16, save it as UTF-8");
}

}  // namespace shoat
