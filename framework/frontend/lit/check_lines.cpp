#include "frontend/lit/check_lines.h"

#include "base/text.h"

namespace shoat::lit {
namespace {

std::string_view last_word_of(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && (is_word_letter(text[start - 1]) || text[start - 1] == '-')) --start;
  return text.substr(start);
}

// Empty where `word` has none, as in CHECK-NEXT or CHECK-COUNT-2.
std::string_view before_suffix(std::string_view word) {
  std::string_view stem = word;
  while (!stem.empty() && is_digit(stem.back())) stem.remove_suffix(1);
  constexpr std::string_view count = "-COUNT-";
  if (stem != word && stem.ends_with(count)) return stem.substr(0, stem.size() - count.size());
  for (const std::string_view suffix : {"-NEXT", "-SAME", "-NOT", "-DAG", "-LABEL", "-EMPTY"}) {
    if (word.ends_with(suffix)) return word.substr(0, word.size() - suffix.size());
  }
  return {};
}

void find_in_line(const SourcePtr& file, std::string_view line, LinesByPrefix& found) {
  const std::size_t start = file->offset_of(line);
  for (std::size_t colon = line.find(':'); colon != line.npos; colon = line.find(':', colon + 1)) {
    const std::string_view word = last_word_of(line.substr(0, colon));
    for (const std::string_view prefix : {word, before_suffix(word)}) {
      const auto entry = found.find(prefix);
      if (entry == found.end()) continue;
      std::vector<CheckLine>& lines = entry->second;
      if (!lines.empty() && lines.back().location.offset >= start) continue;
      const std::string_view text = trim(line.substr(colon + 1));
      lines.push_back(
          {{file, file->offset_of(text.empty() ? word : text)}, text, !word.ends_with("-NOT")});
    }
    if (word.ends_with("RUN") || word.ends_with("COM")) return;
  }
}

}  // namespace

void find_check_lines(const SourcePtr& file, LinesByPrefix& found) {
  for (std::string_view rest = file->text(); !rest.empty();)
    find_in_line(file, trim(take_line(rest)), found);
}

}  // namespace shoat::lit
