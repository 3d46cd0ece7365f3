#include "execute/mentions.h"

#include "base/c_code.h"
#include "base/text.h"

namespace shoat {
namespace {

std::size_t find_identifier(std::string_view text, std::string_view name, std::size_t from) {
  const auto continues_at = [=](std::size_t i) {
    const char c = i < text.size() ? ascii_lower(text[i]) : ' ';
    return c == '_' || is_digit(c) || (c >= 'a' && c <= 'z');
  };
  std::size_t at = text.find(name, from);
  while (at != text.npos && ((at != 0 && continues_at(at - 1)) || continues_at(at + name.size())))
    at = text.find(name, at + 1);
  return at;
}

}  // namespace

std::string definition_of(std::string_view source, std::string_view kernel) {
  static const Pattern macro(R"(#\s*(define|include|if))", Pattern::Syntax::perl);
  std::string code = without_comments_and_literals(source);
  if (macro.found_in(code) || !is_mentioned_once(code, kernel)) return code;
  const std::size_t start = find_identifier(code, kernel, 0) + kernel.size();
  int depth = 0;
  for (std::size_t end = start; end < code.size(); ++end) {
    if (code[end] == '{') ++depth;
    if (code[end] == '}' && --depth == 0) return code.substr(start, end - start);
  }
  return code;
}

bool is_mentioned_once(std::string_view text, std::string_view name) {
  const std::size_t first = name.empty() ? text.npos : find_identifier(text, name, 0);
  return first != text.npos && find_identifier(text, name, first + 1) == text.npos;
}

}  // namespace shoat
