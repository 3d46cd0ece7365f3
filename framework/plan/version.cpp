#include "plan/version.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat {

std::optional<Version> parse_version(std::string_view text) {
  const std::size_t dot = text.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const auto major = parse_number<unsigned>(text.substr(0, dot));
  const auto minor = parse_number<unsigned>(text.substr(dot + 1));
  if (!major || !minor || *major == 0) return std::nullopt;
  return Version{*major, *minor};
}

std::string to_string(Version version) {
  return fmt::format("{}.{}", version.major, version.minor);
}

}  // namespace shoat
