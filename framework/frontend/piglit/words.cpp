#include "frontend/piglit/words.h"

#include <fmt/core.h>

#include <array>

#include "plan/literal.h"

namespace shoat::piglit {
namespace {

enum class Role : std::uint8_t { letter, separator, bracket };

constexpr auto roles = [] {
  std::array<Role, 256> table{};
  for (const unsigned char c : std::string_view(" \t\v\f,{}")) table[c] = Role::separator;
  for (const unsigned char c : std::string_view("[];")) table[c] = Role::bracket;
  return table;
}();

Role role_of(char c) { return roles[static_cast<unsigned char>(c)]; }

std::size_t separator_length(std::string_view text) {
  if (text.empty()) return 0;
  return starts_with_no_break_space(text) ? 2 : role_of(text[0]) == Role::separator;
}

// Removes one character of a quoted text, or its escape, from `rest`.
char take_character(const Line& line, std::string_view& rest) {
  constexpr std::string_view letters = R"("\tn)";
  constexpr std::string_view meanings = "\"\\\t\n";
  const std::string_view start = rest;
  const auto taking = [&](std::size_t length, char character) {
    rest.remove_prefix(length);
    return character;
  };
  if (start[0] != '\\') return taking(1, start[0]);
  if (const std::size_t escape = start.size() > 1 ? letters.find(start[1]) : letters.npos;
      escape != letters.npos)
    return taking(2, meanings[escape]);
  const auto byte = start.size() > 3 && start[1] == 'x'
                        ? parse_number<unsigned char>(start.substr(2, 2), 16)
                        : std::nullopt;
  if (!byte) line.fail(start, "unknown escape", R"(expected one of \" \\ \t \n \xHH)");
  return taking(4, static_cast<char>(*byte));
}

}  // namespace

Words::Words(const Line& line, std::string_view value) : line_(line), value_(value) {
  find_next(value.data());
}

void Words::find_next(const char* from) {
  taken_end_ = from;
  const char* const end = value_.data() + value_.size();
  while (const std::size_t length = separator_length({from, end})) from += length;
  const char* to = from;
  while (to != end && role_of(*to) == Role::letter && !starts_with_no_break_space({to, end})) ++to;
  if (to == from && to != end) ++to;
  next_ = {from, to};
}

std::string_view Words::take() {
  const std::string_view word = next_;
  find_next(word.data() + word.size());
  return word;
}

bool Words::accept(std::string_view keyword) {
  const bool found = equal_ignoring_case(next_, keyword);
  if (found) take();
  return found;
}

void Words::require(std::string_view keyword) {
  if (!accept(keyword)) fail_expecting(in_quotes(keyword));
}

void Words::require_end() const {
  if (!done()) fail_expecting("the end of the line");
}

std::string Words::take_text(std::string_view what) {
  const char* const end = value_.data() + value_.size();
  const std::string_view text = trim({taken_end_, end});
  if (text.empty()) fail_expecting(what);
  find_next(end);
  return std::string(text);
}

std::string Words::take_quoted(std::string_view what) {
  if (done()) fail_expecting(what);
  if (!next_.starts_with('"')) return std::string(take());
  std::string text;
  std::string_view rest(next_.data() + 1, value_.data() + value_.size());
  while (!rest.starts_with('"')) {
    if (rest.empty())
      line_.fail(next_, "this text has no closing '\"'",
                 R"(a '#' starts a comment even here; write it as \x23)");
    text += take_character(line_, rest);
  }
  find_next(rest.data() + 1);
  return text;
}

std::string Words::take_whole_text(std::string_view what) {
  std::string text = next_.starts_with('"') ? take_quoted(what) : take_text(what);
  require_end();
  return text;
}

std::string Words::take_one_of(const std::vector<std::string_view>& choices,
                               std::string_view what) {
  for (const std::string_view choice : choices) {
    if (accept(choice)) return std::string(choice);
  }
  fail_expecting(what, hint_from_choices(next_, choices));
}

std::uint64_t Words::take_count(std::string_view what) {
  const auto count = parse_count(next_);
  if (!count) fail_expecting(what, done() ? "" : "it is a whole number, from 0 to 2^64 - 1");
  take();
  return *count;
}

bool Words::take_bool() {
  if (accept("true") || accept("1")) return true;
  if (accept("false") || accept("0")) return false;
  fail_expecting("true or false");
}

void Words::fail_expecting(std::string_view what, std::string hint) const {
  const std::string found = done() ? "the end of the line" : in_quotes(next_);
  line_.fail(next_, fmt::format("expected {}, found {}", what, found), std::move(hint));
}

}  // namespace shoat::piglit
