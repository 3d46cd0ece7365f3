#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shoat {

// Unlike <cctype>, these ignore the locale, which a driver may change.
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c; }
// What \w matches.
constexpr bool is_word_letter(char c) {
  return is_digit(c) || c == '_' || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z');
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, ascii_lower, ascii_lower);
}

template <class Range, class Item>
bool contains(const Range& range, const Item& item) {
  return std::find(range.begin(), range.end(), item) != range.end();
}

// The number that is the whole of `text`, in decimal unless `format` says otherwise.
template <class Number, class... Format>
std::optional<Number> parse_number(std::string_view text, Format... format) {
  Number number{};
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), number, format...);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

constexpr std::string_view last_bytes(std::string_view text, std::size_t count) {
  return text.substr(text.size() - std::min(count, text.size()));
}

std::string_view trim(std::string_view text);
std::vector<std::string> split_words(std::string_view text);

// Removes the first line from `text` and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Replaces each byte sequence that is not UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view text);

// Unicode's lower case, which is how Piglit compares names.
std::string lower_case(std::string_view text);

// The number of terminal cells that `text` takes.
std::size_t display_width(std::string_view text);

// `text` between quotes, shortened if it would swamp a message.
std::string in_quotes(std::string_view text);

// A line that a POSIX shell splits into exactly these words.
std::string shell_command(const std::vector<std::string>& words);

// "1 value", "2 values".
std::string counted(std::size_t count, std::string_view noun);

// The candidate that `word` is most likely a misspelling of.
std::optional<std::string_view> closest_word(std::string_view word,
                                             const std::vector<std::string_view>& candidates);

}  // namespace shoat
