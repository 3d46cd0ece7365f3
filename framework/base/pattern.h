#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace shoat {

// A user's regular expression. It matches anywhere in a text, in linear time.
class Pattern {
 public:
  enum class Syntax {
    posix,  // POSIX extended, as in a test's header.
    perl,
    perl_ignoring_case,
  };

  // Throws an Error when `text` is malformed.
  Pattern(std::string_view text, Syntax syntax);
  static Pattern perl(std::string_view text) { return {text, Syntax::perl}; }

  bool found_in(std::string_view text) const;
  // What the first group matches in the first match.
  std::optional<std::string> first_group_in(std::string_view text) const;
  const std::string& text() const { return text_; }
  // Roughly. A few counted repeats can make it megabytes.
  std::size_t compiled_bytes() const;

  // `text` with each match replaced; \1 in `replacement` stands for the first group.
  std::string replace_in(std::string text, std::string_view replacement) const;

  // The pattern that matches `text` and nothing else.
  static std::string exactly(std::string_view text);

 private:
  friend std::vector<Pattern> compile_patterns(const std::vector<std::string>& texts);

  std::string text_;
  std::shared_ptr<const re2::RE2> compiled_;
};

// Patterns for the names of tests, in which case does not count. As many as can be are joined into
// one, which has the text() of the first, so that a long list costs a name no more than a short.
std::vector<Pattern> compile_patterns(const std::vector<std::string>& texts);

bool any_found_in(const std::vector<Pattern>& patterns, std::string_view text);

}  // namespace shoat
