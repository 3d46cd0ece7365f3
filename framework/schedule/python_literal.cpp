#include "schedule/python_literal.h"

#include <optional>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {
namespace {

std::optional<char> unescaped(char letter) {
  constexpr std::string_view letters = R"(\'"nrt)";
  constexpr std::string_view meanings = "\\'\"\n\r\t";
  const std::size_t index = letters.find(letter);
  return index == letters.npos ? std::nullopt : std::optional(meanings[index]);
}

// Removes a quoted string from the start of `rest`.
std::optional<std::string> take_string(std::string_view& rest) {
  if (!rest.starts_with('\'') && !rest.starts_with('"')) return std::nullopt;
  std::string text;
  for (std::size_t i = 1; i < rest.size(); ++i) {
    if (rest[i] == rest[0]) {
      rest = trim(rest.substr(i + 1));
      return text;
    }
    const auto next = rest[i] == '\\' && i + 1 < rest.size() ? unescaped(rest[++i]) : rest[i];
    if (!next) break;
    text += *next;
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> python_strings(std::string_view literal) {
  std::string_view rest = trim(literal);
  const bool is_list = rest.starts_with('[') && rest.ends_with(']');
  if (is_list) rest = trim(rest.substr(1, rest.size() - 2));
  std::vector<std::string> strings;
  while (auto text = take_string(rest)) {
    strings.push_back(std::move(*text));
    if (!is_list || !rest.starts_with(',')) break;
    rest = trim(rest.substr(1));
  }
  if (!rest.empty() || strings.empty())
    throw Error("expected a Python string or list of strings, found " + in_quotes(literal));
  return strings;
}

}  // namespace shoat
