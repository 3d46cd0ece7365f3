#include "frontend/piglit/header_comment.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace shoat::piglit {
namespace {

// The length of the string or character literal that starts `text`.
std::size_t literal_length(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && !is_line_end(text[end])) {
    end += text[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, text.size());
}

// Removes all up to the end of the next comment from `text`, and returns that comment with its
// delimiters. Empty when there is no more.
std::string_view take_comment(std::string_view& text) {
  while (!text.empty()) {
    if (text.starts_with("//")) return take_line(text);
    if (text.starts_with("/*")) {
      const std::size_t close = text.find("*/", 2);
      const std::string_view comment = text.substr(0, close == text.npos ? close : close + 2);
      text.remove_prefix(comment.size());
      return comment;
    }
    text.remove_prefix(text[0] == '"' || text[0] == '\'' ? literal_length(text) : 1);
  }
  return {};
}

// What a comment holds of a header.
struct Traces {
  bool config = false;
  bool test = false;

  bool any() const { return config || test; }
};

// Whether `line` starts with `[name]` and goes on as a header would, not as a sentence.
bool is_section_line(std::string_view line, std::string_view name) {
  const std::size_t close = line.starts_with('[') ? line.find(']') : line.npos;
  if (close == line.npos || !equal_ignoring_case(trim(line.substr(1, close - 1)), name))
    return false;
  const std::string_view rest = line.substr(0, line.find('#')).substr(close + 1);
  return rest.find_first_not_of(" \t\u00a0!*/") == rest.npos ||
         rest.find_first_of(":[") != rest.npos;
}

Traces traces_in(std::string_view comment) {
  Traces traces;
  while (!comment.empty() && !(traces.config && traces.test)) {
    std::string_view line = take_line(comment);
    line.remove_prefix(std::min(line.find_first_not_of(" \t\u00a0/*!"), line.size()));
    traces.config |= is_section_line(line, "config");
    traces.test |= is_section_line(line, "test") || line.starts_with("arg_out:");
  }
  return traces;
}

bool opens_header(std::string_view comment) { return comment.starts_with("/*!"); }

bool is_delimited(std::string_view comment) {
  return comment.size() >= 6 && opens_header(comment) && comment.ends_with("!*/");
}

[[noreturn]] void refuse_stray_header(const SourceFile& file, std::string_view comment) {
  const Place place = file.place_at(file.offset_of(comment));
  if (is_delimited(comment)) {
    throw Error(place, "a file has only one header, and this is a second",
                "move its sections into the first");
  }
  if (!opens_header(comment)) {
    throw Error(place, "this plain comment holds a header, whose tests would never run",
                "open it with '/*!' and close it with '!*/'");
  }
  const std::uint32_t last_line = file.line_at(file.offset_of(comment) + comment.size() - 1);
  throw Error(
      place, "this header is never closed",
      comment.ends_with("*/")
          ? fmt::format("the comment ends at the '*/' on line {}; expected '!*/'", last_line)
          : "expected '!*/' before the end of the file");
}

}  // namespace

std::optional<std::string_view> find_header_comment(const SourceFile& file) {
  std::string_view header;
  bool header_has_tests = false;
  std::string_view sectionless;  // Delimited as a header, which a Doxygen comment can also be.
  std::string_view fragment;     // Prose or tests that were switched off, if other tests do run.

  std::string_view rest = file.text();
  for (auto comment = take_comment(rest); !comment.empty(); comment = take_comment(rest)) {
    const Traces traces = traces_in(comment);
    if (!traces.any()) {
      if (is_delimited(comment) && sectionless.empty()) sectionless = comment;
    } else if (is_delimited(comment) && header.empty()) {
      header = comment;
      header_has_tests = traces.test;
    } else if (opens_header(comment) || comment.ends_with("!*/") ||
               (traces.config && traces.test)) {
      refuse_stray_header(file, comment);
    } else if (fragment.empty()) {
      fragment = comment;
    }
  }
  if (!fragment.empty() && !header_has_tests) refuse_stray_header(file, fragment);
  if (header.empty()) header = sectionless;
  if (header.empty()) return std::nullopt;
  return header.substr(3, header.size() - 6);
}

}  // namespace shoat::piglit
