#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "base/style.h"

namespace shoat {

// A place in a user's file, with all that is needed to show it once the file is closed.
struct Place {
  std::string file;
  std::uint32_t line = 0;    // From 1; 0 stands for the whole file.
  std::uint32_t column = 0;  // From 1, in bytes.
  std::string excerpt;       // The line, or the part of a long one around the column.
  std::uint32_t caret = 0;   // The terminal cells of the excerpt that come before the column.

  bool operator==(const Place&) const = default;
};

struct Diagnostic {
  Place place;
  std::string message;
  std::string hint;

  bool operator==(const Diagnostic&) const = default;
};

// Like a compiler's: `file:line:column: error: message`, the line, a caret and the hint.
std::string render(const Diagnostic& diagnostic, const Style& style = {});

// "did you mean 'x'?" when `word` is close to one of the choices, else the list of them.
std::string hint_from_choices(std::string_view word, const std::vector<std::string_view>& choices);

// Every failure that the user is told about.
class Error : public std::exception {
 public:
  explicit Error(std::string message, std::string hint = {})
      : Error(Place{}, std::move(message), std::move(hint)) {}
  Error(Place place, std::string message, std::string hint = {})
      : diagnostic_{std::move(place), std::move(message), std::move(hint)} {}

  const char* what() const noexcept override { return diagnostic_.message.c_str(); }
  const Diagnostic& diagnostic() const { return diagnostic_; }
  // For a caller that knows more, and then throws it on.
  Diagnostic& diagnostic() { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

// Any exception as the user should see it. One that knows no place of its own gets `place`.
Diagnostic diagnose(const std::exception& exception, Place place = {});

// Throws "`action`: " followed by the text of errno.
[[noreturn]] void throw_system_error(std::string_view action);

}  // namespace shoat
