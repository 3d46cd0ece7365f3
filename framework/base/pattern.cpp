#include "base/pattern.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

Pattern::Pattern(std::string_view text, Syntax syntax) {
  RE2::Options options(RE2::Quiet);
  options.set_posix_syntax(syntax == Syntax::posix);
  options.set_perl_classes(true);
  options.set_word_boundary(true);
  options.set_case_sensitive(syntax != Syntax::perl_ignoring_case);
  compiled_ = std::make_shared<const RE2>(text, options);
  if (!compiled_->ok()) {
    throw Error(
        fmt::format("{} is not a regular expression: {}", in_quotes(text), compiled_->error()));
  }
}

bool Pattern::found_in(std::string_view text) const { return RE2::PartialMatch(text, *compiled_); }

const std::string& Pattern::text() const { return compiled_->pattern(); }

std::string Pattern::replace_in(std::string text, std::string_view replacement) const {
  RE2::GlobalReplace(&text, *compiled_, replacement);
  return text;
}

std::string Pattern::exactly(std::string_view text) {
  // RE2::QuoteMeta also escapes spaces and dashes, which makes a command hard to read.
  static const Pattern special(R"([\\^$.|?*+()\[\]{}])", Syntax::perl);
  return fmt::format("^{}$", special.replace_in(std::string(text), R"(\\\0)"));
}

}  // namespace shoat
