#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "results/status.h"

namespace shoat {

// What has happened to a result from one run to the next.
enum class Change : std::uint8_t {
  none,
  regression,     // Worse, along Piglit's order.
  lost_coverage,  // It passed, and is now skipped or absent.
  new_problem,    // It was skipped or absent, and is now worse than a pass.
  flake,          // It would be a regression or a fix, but for an excused flake.
  fix,
  other,
};

inline constexpr std::array all_changes{
    Change::none,  Change::regression, Change::lost_coverage, Change::new_problem,
    Change::flake, Change::fix,        Change::other};

std::string_view name_of(Change change);

// Whether it spoils the verdict of a run.
constexpr bool is_harm(Change change) {
  return change == Change::regression || change == Change::lost_coverage ||
         change == Change::new_problem;
}

// An absent result is `notrun`.
Change change_between(Status before, Status after);

}  // namespace shoat
