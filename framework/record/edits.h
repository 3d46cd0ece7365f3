#pragma once

// Changes to a file's text that leave all else as it was.

#include <string>
#include <string_view>
#include <vector>

#include "plan/value_text.h"

namespace shoat::recording {

struct Edit {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};

// Thrown for a line that has to stay as it is.
struct Refusal {
  std::string reason;
};

// For what was seen, when no text can be right for it all.
[[noreturn]] void refuse_disagreement(bool within_one_test, std::string_view what);

// The words of a list of numbers, as views into its file.
std::vector<std::string_view> words_in(const ValueText& written);

// Throws a Refusal if a matrix supplies any of the text.
void require_literal(const ValueText& written);

// Puts `items` in place of all that is written, on as many lines as they need. Comments stay.
Edit replace_with(const ValueText& written, const std::vector<std::string>& items);

// In both, `edits` are in the order of the text.
std::string edited(std::string_view text, const std::vector<Edit>& edits);
std::size_t offset_after(const std::vector<Edit>& edits, std::size_t offset);

}  // namespace shoat::recording
