#include "results/status.h"

#include <array>

namespace shoat {
namespace {

// In the order of Status.
constexpr std::array<std::string_view, 10> status_names{
    "notrun", "skip",       "pass",    "warn",  "dmesg-warn",
    "fail",   "dmesg-fail", "timeout", "crash", "incomplete"};

}  // namespace

std::string_view name_of(Status status) { return status_names[static_cast<std::size_t>(status)]; }

std::optional<Status> parse_status(std::string_view name) {
  const auto* found = std::ranges::find(status_names, name);
  if (found == status_names.end()) return std::nullopt;
  return static_cast<Status>(found - status_names.begin());
}

}  // namespace shoat
