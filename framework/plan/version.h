#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace shoat {

// A version of OpenCL or of OpenCL C.
struct Version {
  unsigned major = 1;
  unsigned minor = 0;

  auto operator<=>(const Version&) const = default;
};

// The versions of OpenCL C that -cl-std can name, and 1.0. Oldest first.
inline constexpr std::array<Version, 5> language_versions{{{1, 0}, {1, 1}, {1, 2}, {2, 0}, {3, 0}}};

// Reads exactly "X.Y".
std::optional<Version> parse_version(std::string_view text);
std::string to_string(Version version);

}  // namespace shoat
