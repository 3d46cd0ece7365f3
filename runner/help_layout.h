#pragma once

// The layout of --help. The man pages and the bash completion are read from it.

#include <sstream>
#include <string>

namespace shoat {

// `start`, then the words of `text` in lines of 80 columns that are indented as far.
inline std::string wrap_help(const std::string& start, const std::string& text) {
  constexpr std::size_t width = 80;
  std::string lines;
  std::string line = start;
  std::istringstream words(text);
  for (std::string word; words >> word; line += word) {
    if (line.size() == start.size()) continue;
    if (line.size() + word.size() < width) {
      line += ' ';
    } else {
      lines += line + '\n';
      line.assign(start.size(), ' ');
    }
  }
  return lines + line + '\n';
}

inline std::string help_row(const std::string& label, const std::string& text) {
  constexpr std::size_t text_column = 26;
  std::string start = "  " + label;
  if (start.size() + 2 > text_column)
    return start + '\n' + wrap_help(std::string(text_column, ' '), text);
  start.resize(text_column, ' ');
  return wrap_help(start, text);
}

}  // namespace shoat
