#pragma once

#include <string>
#include <string_view>

#include "base/pattern.h"

namespace shoat {

// OpenCL C with a space in place of each comment, string and character literal, for a search that
// must find only code.
inline std::string without_comments_and_literals(std::string_view source) {
  static const Pattern comment_or_literal =
      Pattern::perl(R"(//(?:\\(?:\r\n?|\n)|[^\r\n])*|/\*(?s:.*?)\*/|"(?:[^"\\\r\n]|\\.)*"|'\\?.')");
  return comment_or_literal.replace_in(std::string(source), " ");
}

}  // namespace shoat
