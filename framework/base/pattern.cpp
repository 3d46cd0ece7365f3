#include "base/pattern.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <set>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

namespace {

// The length of the bracket expression that starts `text`, or all of it if that is never closed.
std::size_t bracket_length(std::string_view text) {
  std::size_t at = text.starts_with("[^") ? 2 : 1;
  do {
    const std::size_t class_end =
        text.substr(std::min(at, text.size())).starts_with("[:") ? text.find(":]", at) : text.npos;
    at = class_end == text.npos ? at + 1 : class_end + 2;
  } while (at < text.size() && text[at] != ']');
  return std::min(at + 1, text.size());
}

// Where RE2 reads glibc's syntax in another way: a backslash in brackets, and \< and \>.
std::string posix_for_re2(std::string_view text) {
  std::string translated;
  while (!text.empty()) {
    const bool bracket = text[0] == '[';
    const std::string_view item =
        text.substr(0, bracket ? bracket_length(text) : 1 + (text[0] == '\\'));
    text.remove_prefix(item.size());
    if (bracket) {
      translated += replace_all(item, R"(\)", R"(\\)");
    } else {
      translated += item == R"(\<)" || item == R"(\>)" ? R"(\b)" : item;
    }
  }
  return translated;
}

}  // namespace

Pattern::Pattern(std::string_view text, Syntax syntax) : text_(text) {
  RE2::Options options(RE2::Quiet);
  options.set_posix_syntax(syntax == Syntax::posix);
  options.set_perl_classes(true);
  options.set_word_boundary(true);
  options.set_case_sensitive(syntax != Syntax::perl_ignoring_case);
  // With too little for its states, RE2 takes a slow way through a long list of alternatives.
  options.set_max_mem(options.max_mem() + 1024 * std::ssize(text));
  compiled_ =
      std::make_shared<const RE2>(syntax == Syntax::posix ? posix_for_re2(text) : text_, options);
  if (!compiled_->ok()) {
    throw Error(
        fmt::format("{} is not a regular expression: {}", in_quotes(text), compiled_->error()));
  }
}

bool Pattern::found_in(std::string_view text) const { return RE2::PartialMatch(text, *compiled_); }

std::size_t Pattern::compiled_bytes() const {
  constexpr std::size_t per_instruction = 16;
  return per_instruction * static_cast<std::size_t>(compiled_->ProgramSize());
}

std::optional<std::string> Pattern::first_group_in(std::string_view text) const {
  std::string group;
  if (!RE2::PartialMatch(text, *compiled_, &group)) return std::nullopt;
  return group;
}

std::string Pattern::replace_in(std::string text, std::string_view replacement) const {
  RE2::GlobalReplace(&text, *compiled_, replacement);
  return text;
}

std::vector<Pattern> compile_patterns(const std::vector<std::string>& texts) {
  constexpr auto syntax = Pattern::Syntax::perl_ignoring_case;
  std::vector<Pattern> patterns;
  patterns.reserve(texts.size());
  for (const std::string& text : texts) patterns.emplace_back(text, syntax);
  // A \Q would quote its way out of its parentheses.
  const auto is_joinable = [](const Pattern& one) {
    return one.text().find(R"(\Q)") == std::string::npos;
  };
  // In order, because RE2 shares a prefix only among neighbours.
  std::set<std::string> joinable;
  for (const Pattern& pattern : patterns) {
    if (is_joinable(pattern)) joinable.insert(pattern.text());
  }
  if (joinable.size() < 2) return patterns;
  try {
    Pattern joined(fmt::format("(?:{})", fmt::join(joinable, ")|(?:")), syntax);
    joined.text_ = texts.front();
    std::erase_if(patterns, is_joinable);
    patterns.insert(patterns.begin(), std::move(joined));
  } catch (const Error&) {
    // Two groups of one name, say. Each pattern is sound by itself.
  }
  return patterns;
}

bool any_found_in(const std::vector<Pattern>& patterns, std::string_view text) {
  return std::ranges::any_of(patterns,
                             [=](const Pattern& pattern) { return pattern.found_in(text); });
}

std::string Pattern::exactly(std::string_view text) {
  // RE2::QuoteMeta also escapes spaces and dashes, which makes a command hard to read.
  static const Pattern special(R"([\\^$.|?*+()\[\]{}])", Syntax::perl);
  return fmt::format("^{}$", special.replace_in(std::string(text), R"(\\\0)"));
}

}  // namespace shoat
