#include "frontend/lit/plain_parameters.h"

#include "base/text.h"
#include "plan/types.h"

namespace shoat::lit {
namespace {

bool is_plain_type(std::string_view word) {
  const std::optional<ElementType> type = parse_element_type(word);
  return type ? type->lanes != 3 : word == "unsigned";
}

// Removes a word, or else one character, and the spaces after it.
std::string_view take_token(std::string_view& text) {
  const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_word_letter));
  const std::string_view token = word.empty() ? text.substr(0, 1) : word;
  text = trim(text.substr(token.size()));
  return token;
}

}  // namespace

PlainParameters::PlainParameters(std::string_view source) {
  while (!source.empty()) {
    const std::string_view statement = source.substr(0, source.find_first_of("{;"));
    read_statement(statement);
    source.remove_prefix(std::min(statement.size() + 1, source.size()));
  }
}

void PlainParameters::read_statement(std::string_view text) {
  std::vector<std::pair<std::string_view, std::string_view>> called;
  bool follows_type = false;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    if (!is_word_letter(token[0])) {
      follows_type = follows_type && token.find_first_of(",()") == token.npos;
    } else if (text.starts_with('(')) {
      called.emplace_back(token, text);
    } else if (follows_type && (text.starts_with(',') || text.starts_with(')'))) {
      places_[token].push_back(token.data());
      declarations_.insert(called.begin(), called.end());
      called.clear();
    } else {
      follows_type = follows_type || is_plain_type(token);
    }
  }
}

bool PlainParameters::has(std::string_view function, std::string_view parameter) const {
  const auto places = places_.find(parameter);
  if (places == places_.end()) return false;
  const auto [first, last] = declarations_.equal_range(function);
  return std::any_of(first, last, [&](const auto& declaration) {
    const std::string_view rest = declaration.second;
    const auto next = std::ranges::lower_bound(places->second, rest.data());
    return next != places->second.end() && *next < rest.data() + rest.size();
  });
}

}  // namespace shoat::lit
