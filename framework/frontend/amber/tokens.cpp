#include "frontend/amber/tokens.h"

#include <fmt/core.h>

#include "base/pattern.h"
#include "base/text.h"

namespace shoat::amber {
namespace {

constexpr std::string_view no_break_space = "\u00a0";

// Of the spaces, or the backslash and line end, that start `text`.
std::size_t gap_length(std::string_view text) {
  if (text.starts_with(no_break_space)) return no_break_space.size();
  if (text.empty() || is_line_end(text[0])) return 0;
  if (is_space(text[0])) return 1;
  if (text[0] != '\\') return 0;
  std::string_view rest = text.substr(1);
  while (!rest.empty() && is_space(rest[0]) && !is_line_end(rest[0])) rest.remove_prefix(1);
  if (!rest.empty() && !is_line_end(rest[0])) return 0;
  take_line(rest);
  return text.size() - rest.size();
}

std::size_t word_length(std::string_view text) {
  if (text.starts_with('"')) {
    const std::size_t close = text.find_first_of("\"\r\n", 1);
    if (close != text.npos && text[close] == '"') return close + 1;
  }
  // A number needs no space before a comment or a line's continuation, or after its comma.
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  const bool is_number = !digits.empty() && (is_digit(digits[0]) || digits[0] == '.');
  std::size_t length = 0;
  while (length < text.size() && !is_space(text[length]) &&
         !text.substr(length).starts_with(no_break_space)) {
    if (is_number && (text[length] == '#' || text[length] == '\\' || text[length] == ','))
      return length + (text[length] == ',' ? 1 : 0);
    ++length;
  }
  return length;
}

[[noreturn]] void refuse_unclosed(const Location& block) {
  throw Error(block.place(), "this block has no END");
}

}  // namespace

Tokens::Tokens(SourcePtr file) : file_(std::move(file)) { find_next(file_->text().data()); }

std::string_view Tokens::rest_from(const char* from) const {
  return {from, file_->text().data() + file_->text().size()};
}

void Tokens::find_next(const char* from) {
  std::string_view rest = rest_from(from);
  while (const std::size_t length = gap_length(rest)) rest.remove_prefix(length);
  next_ = rest.substr(0, rest.starts_with('#') ? 0 : word_length(rest));
}

std::string_view Tokens::take() {
  const std::string_view word = next_;
  find_next(word.data() + word.size());
  return word;
}

bool Tokens::accept(std::string_view keyword) {
  const bool found = next_ == keyword;
  if (found) take();
  return found;
}

void Tokens::require(std::string_view keyword) { take_one_of({keyword}, keyword); }

std::string Tokens::take_word(std::string_view what) {
  if (at_line_end()) fail_expecting(what);
  const std::string_view word = take();
  const bool is_quoted = word.size() > 1 && word.starts_with('"') && word.ends_with('"');
  return std::string(is_quoted ? word.substr(1, word.size() - 2) : word);
}

std::string_view Tokens::take_one_of(const std::vector<std::string_view>& choices,
                                     std::string_view what) {
  if (contains(choices, next_)) return take();
  for (const std::string_view choice : choices) {
    if (equal_ignoring_case(choice, next_))
      fail_expecting(what, fmt::format("case counts: write {}", choice));
  }
  fail_expecting(what, choices.size() > 1 ? hint_from_choices(next_, choices) : "");
}

std::uint64_t Tokens::take_count(std::string_view what) {
  const auto count = next_.starts_with("0x") ? parse_number<std::uint64_t>(next_.substr(2), 16)
                                             : parse_number<std::uint64_t>(next_);
  if (!count) fail_expecting(what, at_line_end() ? "" : "it is a whole number, from 0");
  take();
  return *count;
}

void Tokens::require_line_end() const {
  if (!at_line_end()) fail_expecting("the end of the line");
}

bool Tokens::find_word() {
  while (at_line_end()) {
    std::string_view rest = rest_from(next_.data());
    if (rest.empty()) return false;
    take_line(rest);
    find_next(rest.data());
  }
  return true;
}

bool Tokens::find_word_before_end(const Location& block) {
  if (!find_word()) refuse_unclosed(block);
  return !accept("END");
}

SourceCode Tokens::take_text_block(const Location& block) {
  // Amber stops at the first END anywhere, even in ENDIAN or in a comment, which nobody means.
  static const Pattern text_before_end(R"(^(\s*|(?:[^/]|/[^/])*[;}]\s*)END\s*(?:#.*)?$)",
                                       Pattern::Syntax::perl);
  require_line_end();
  std::string_view rest = rest_from(next_.data());
  take_line(rest);
  const char* const start = rest.data();
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    const auto before =
        line.find("END") == line.npos ? std::nullopt : text_before_end.first_group_in(line);
    if (!before) continue;
    const std::string_view text(start, line.data() + before->size());
    find_next(line.data() + line.size());
    return {{file_, file_->offset_of(text)}, text.size()};
  }
  refuse_unclosed(block);
}

void Tokens::fail_expecting(std::string_view what, std::string hint) const {
  const std::string found = at_line_end() ? "the end of the line" : in_quotes(next_);
  throw Error(location().place(), fmt::format("expected {}, found {}", what, found),
              std::move(hint));
}

void Tokens::give_up(std::string_view what) const { amber::give_up(location(), what); }

void give_up(const Location& location, std::string_view what) {
  throw Unsupported{fmt::format("line {} needs {}", location.line(), what)};
}

}  // namespace shoat::amber
