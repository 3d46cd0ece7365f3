#pragma once

// Texts and numbers as C writes them. Whatever bytes a text holds, it stays text.

#include <string>
#include <string_view>
#include <vector>

#include "plan/types.h"

namespace shoat::repro {

constexpr bool is_word_character(char c) {
  return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string c_string(std::string_view text);

// One literal for each line, each on an indented line of its own.
std::string c_lines(std::string_view text);

// One whole line.
std::string c_comment(std::string_view text);

// The letters and digits of `text`, with _ between its words.
std::string c_word(std::string_view text);

// "CL_" and `name` in capitals.
std::string cl_constant(std::string_view name);

// A constant with exactly these bits. That of a half is its bits.
std::string c_literal(Scalar scalar, Bits bits);

// The braces of an initialiser, with `per_row` items in a row where they fit.
std::string c_list(const std::vector<std::string>& items, std::size_t per_row);

// `code`, whose lines all end, two spaces further in.
std::string indented(std::string_view code);

}  // namespace shoat::repro
