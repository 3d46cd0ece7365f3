#include "base/style.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>

#include "base/environment.h"

namespace shoat {

bool is_capable_terminal(int descriptor) {
  return isatty(descriptor) == 1 && environment_variable("TERM") != "dumb";
}

Style Style::for_descriptor(int descriptor) {
  Style style;
  style.coloured_ = is_capable_terminal(descriptor) && environment_variable("NO_COLOR").empty();
  return style;
}

std::string Style::paint(Colour colour, std::string_view text) const {
  static constexpr std::array codes{"1", "2", "1;31", "1;32", "1;33"};
  if (!coloured_) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(colour)), text);
}

}  // namespace shoat
