#pragma once

#include <string>
#include <string_view>

namespace shoat {

enum class Colour { bold, dim, red, green, yellow };

// Colours text for one output stream, or leaves it plain.
class Style {
 public:
  Style() = default;

  // Colour only on a terminal that has it, and not when NO_COLOR is set.
  static Style for_descriptor(int descriptor);

  std::string paint(Colour colour, std::string_view text) const;

 private:
  bool coloured_ = false;
};

// Whether `descriptor` is a terminal that understands escape sequences.
bool is_capable_terminal(int descriptor);

}  // namespace shoat
