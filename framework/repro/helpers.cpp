#include "repro/helpers.h"

#include <set>

#include "base/pattern.h"
#include "base/text.h"
#include "repro/c_text.h"

namespace shoat::repro {
namespace {

using Words = std::set<std::string_view>;

// Of the string, character, comment, word or other byte that `code` starts with.
std::size_t token_size(std::string_view code) {
  if (code.starts_with("//")) return std::min(code.find('\n'), code.size());
  std::size_t size = 1;
  if (code[0] == '"' || code[0] == '\'') {
    while (size < code.size() && code[size] != code[0]) size += code[size] == '\\' ? 2 : 1;
    return std::min(size + 1, code.size());
  }
  while (is_word_character(code[0]) && size < code.size() && is_word_character(code[size])) ++size;
  return size;
}

void add_words(std::string_view code, Words& words) {
  while (!code.empty()) {
    const std::string_view token = code.substr(0, token_size(code));
    if (is_word_character(token[0]) && !is_digit(token[0])) words.insert(token);
    code.remove_prefix(token.size());
  }
}

bool defines_any(std::string_view piece, const Words& words) {
  static const Pattern definition =
      Pattern::perl(R"(^(?:#define |struct |enum |static [^(=;\[]*\b)(\w+))");
  while (!piece.empty()) {
    const std::optional<std::string> name = definition.first_group_in(take_line(piece));
    if (name && words.contains(*name)) return true;
  }
  return false;
}

}  // namespace

std::string helpers_for(std::string_view code) {
  Words used;
  add_words(code, used);
  std::string needed;
  for (std::string_view rest = trim(helper_text); !rest.empty();) {
    const std::size_t gap = rest.rfind("\n\n");
    const std::string_view piece = gap == rest.npos ? rest : rest.substr(gap + 2);
    rest = trim(rest.substr(0, rest.size() - piece.size()));
    if (!defines_any(piece, used)) continue;
    add_words(piece, used);
    needed.insert(0, std::string(piece) + "\n\n");
  }
  return needed;
}

}  // namespace shoat::repro
