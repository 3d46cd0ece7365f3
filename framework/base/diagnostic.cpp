#include "base/diagnostic.h"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "base/text.h"

namespace shoat {
namespace {

std::string place_prefix(const Place& place) {
  if (place.file.empty()) return "";
  if (place.line == 0) return place.file + ": ";
  return fmt::format("{}:{}:{}: ", place.file, place.line, place.column);
}

}  // namespace

std::string render(const Diagnostic& diagnostic, const Style& style) {
  const Place& place = diagnostic.place;
  std::string text = fmt::format("{}{} {}\n", style.paint(Colour::bold, place_prefix(place)),
                                 style.paint(Colour::red, "error:"), diagnostic.message);
  if (place.line != 0) {
    const std::string number = fmt::format("{:>5}", place.line);
    text += fmt::format("{} | {}\n", number, place.excerpt);
    text += fmt::format("{:{}} | {:{}}{}\n", "", number.size(), "", place.caret,
                        style.paint(Colour::green, "^"));
  }
  if (!diagnostic.hint.empty()) {
    text += fmt::format("{} {}\n", style.paint(Colour::bold, "hint:"), diagnostic.hint);
  }
  return text;
}

std::string hint_from_choices(std::string_view word, const std::vector<std::string_view>& choices) {
  if (const auto closest = closest_word(word, choices)) {
    return fmt::format("did you mean '{}'?", *closest);
  }
  constexpr std::ptrdiff_t most_shown = 100;
  const auto end = choices.begin() + std::min(std::ssize(choices), most_shown);
  return fmt::format("expected one of: {}{}", fmt::join(choices.begin(), end, ", "),
                     end == choices.end() ? "" : ", ...");
}

Diagnostic diagnose(const std::exception& exception, Place place) {
  Diagnostic diagnostic{.message = exception.what()};
  if (const auto* error = dynamic_cast<const Error*>(&exception)) diagnostic = error->diagnostic();
  if (dynamic_cast<const std::bad_alloc*>(&exception)) diagnostic.message = "out of memory";
  if (const auto* error = dynamic_cast<const std::filesystem::filesystem_error*>(&exception)) {
    const std::string path = error->path1();
    diagnostic.message =
        fmt::format("cannot use {}: {}", path.empty() ? "the working directory" : in_quotes(path),
                    error->code().message());
  }
  if (diagnostic.place.file.empty()) diagnostic.place = std::move(place);
  return diagnostic;
}

void throw_system_error(std::string_view action) {
  throw Error(fmt::format("{}: {}", action, std::generic_category().message(errno)));
}

}  // namespace shoat
