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
  for (const unsigned char c : std::string_view("[]")) table[c] = Role::bracket;
  return table;
}();

Role role_of(char c) { return roles[static_cast<unsigned char>(c)]; }

// Text copied from a web page has these. They are U+00A0, two bytes long.
bool starts_with_no_break_space(std::string_view text) {
  return text[0] == '\xc2' && text.size() > 1 && text[1] == '\xa0';
}

std::size_t separator_length(std::string_view text) {
  if (text.empty()) return 0;
  return starts_with_no_break_space(text) ? 2 : role_of(text[0]) == Role::separator;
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
