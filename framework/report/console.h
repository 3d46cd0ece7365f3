#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "results/tally.h"

namespace shoat {

// Writes to standard output at once. A reader that has gone away must not end a run, so this
// never fails.
void print_now(std::string_view text);
// To standard error.
void print_diagnostic(const Diagnostic& diagnostic);

// "3 pass, 1 fail".
std::string describe(const Tally& tally, const Style& style);

// "0.4 s", "42 s", "3 min 20 s", "2 h 5 min".
std::string duration_text(double seconds);

// `text` with a space for each control character, so that it cannot start a line of its own or
// steer the terminal.
std::string on_one_line(std::string text);

// `text` with `margin` before each line that is not empty, and a newline after the last.
std::string indented(std::string_view text, std::string_view margin);

}  // namespace shoat
