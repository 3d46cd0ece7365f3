#include "base/text.h"

#include <fmt/core.h>
#include <unicase.h>
#include <unistr.h>
#include <uniwidth.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace shoat {
namespace {

const std::uint8_t* as_units(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t substituted = diagonal + (ascii_lower(letter) != ascii_lower(b[i - 1]));
      diagonal = row[i];
      row[i] = std::min({substituted, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

template <class Replace>
std::string replace_bad_bytes(std::string_view text, Replace replace) {
  std::string result;
  while (const std::uint8_t* bad = u8_check(as_units(text), text.size())) {
    const auto good = static_cast<std::size_t>(bad - as_units(text));
    result.append(text.substr(0, good)).append(replace(*bad));
    text.remove_prefix(good + 1);
  }
  return result.append(text);
}

// Valid UTF-8 whatever the word, since commands are kept in JSON.
std::string quoted_for_shell(std::string_view word) {
  const auto printed = [](unsigned byte) {
    return fmt::format(R"sh('"$(printf '\{:o}')"')sh", byte);
  };
  return "'" + replace_bad_bytes(replace_all(word, "'", R"('\'')"), printed) + "'";
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  while (!(text = trim(text)).empty()) {
    words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return is_line_end(c); });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string valid_utf8(std::string_view text) {
  return replace_bad_bytes(text, [](unsigned /*byte*/) { return "\uFFFD"; });
}

std::string lower_case(std::string_view text) {
  // Most names are ASCII, and a summary lowers each.
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), ascii_lower);
    return lower;
  }
  std::size_t size = 0;
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> lower(
      u8_tolower(as_units(text), text.size(), nullptr, nullptr, nullptr, &size), std::free);
  if (!lower) throw std::bad_alloc();
  return {lower.get(), lower.get() + size};
}

std::size_t display_width(std::string_view text) {
  return static_cast<std::size_t>(u8_width(as_units(text), text.size(), "UTF-8"));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 200;
  return fmt::format("'{}{}'", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string shell_command(const std::vector<std::string>& words) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:@%";
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    const bool is_plain = !word.empty() && word.find_first_not_of(plain) == word.npos;
    line += is_plain ? word : quoted_for_shell(word);
  }
  return line;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::string_view> closest_word(std::string_view word,
                                             const std::vector<std::string_view>& candidates) {
  constexpr std::size_t longest_word = 100;
  if (word.size() > longest_word) return std::nullopt;
  std::optional<std::string_view> closest;
  std::size_t distance_to_beat = (word.size() + 2) / 3 + 1;
  for (const std::string_view candidate : candidates) {
    const std::size_t distance = edit_distance(word, candidate);
    if (distance < distance_to_beat) {
      distance_to_beat = distance;
      closest = candidate;
    }
  }
  return closest;
}

}  // namespace shoat
