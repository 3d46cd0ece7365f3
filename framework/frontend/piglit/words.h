#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/named_file.h"
#include "base/text.h"
#include "frontend/piglit/line.h"

namespace shoat::piglit {

constexpr bool is_identifier_letter(char c) {
  return is_word_letter(c) || static_cast<unsigned char>(c) >= 0x80;
}

constexpr bool is_identifier(std::string_view word) {
  return !word.empty() && !is_digit(word[0]) && std::ranges::all_of(word, is_identifier_letter);
}

// Text copied from a web page has these. They are U+00A0, two bytes long.
constexpr bool starts_with_no_break_space(std::string_view text) {
  return text.size() > 1 && text[0] == '\xc2' && text[1] == '\xa0';
}

// Reads the value of a key, word by word. Commas and braces part words like spaces, so that a C
// initialiser can be pasted; a square bracket or a semicolon is a word of its own. Keywords ignore
// case.
//
// `what` is always the noun for "expected ...".
class Words {
 public:
  Words(const Line& line, std::string_view value);

  const Line& line() const { return line_; }
  bool done() const { return next_.empty(); }
  std::string_view peek() const { return next_; }
  Location location() const { return line_.location_of(next_); }

  // The offset in the file just after the last word that was taken.
  std::size_t end_of_taken() const { return line_.location_of({taken_end_ - 1, 1}).offset + 1; }

  std::string_view take();
  bool accept(std::string_view keyword);
  void require(std::string_view keyword);
  void require_end() const;

  // For another grammar: all that is left, and where to go on once that has read its part.
  std::string_view rest() const { return {taken_end_, value_.data() + value_.size()}; }
  void continue_at(std::string_view rest) { find_next(rest.data()); }

  // All that is left, as it was written.
  std::string take_text(std::string_view what);
  // A text between double quotes, with its escapes read, or else one word.
  std::string take_quoted(std::string_view what);
  std::string take_one_of(const std::vector<std::string_view>& choices, std::string_view what);
  NamedFile take_file_name() { return {location(), take_quoted("the name of a file")}; }
  // All that is left: a text between quotes, or else as it was written, spaces and all.
  std::string take_whole_text(std::string_view what);
  std::uint64_t take_count(std::string_view what);
  bool take_bool();

  // The entry of `table` whose `name` is the next word.
  template <class Table>
  const auto& take_choice(const Table& table, std::string_view what) {
    std::vector<std::string_view> names;
    for (const auto& entry : table) {
      if (accept(entry.name)) return entry;
      names.push_back(entry.name);
    }
    fail_expecting(what, hint_from_choices(next_, names));
  }

  [[noreturn]] void fail_expecting(std::string_view what, std::string hint = {}) const;

 private:
  void find_next(const char* from);

  const Line& line_;
  std::string_view value_;
  std::string_view next_;
  const char* taken_end_;
};

}  // namespace shoat::piglit
