#include "results/runs/change.h"

namespace shoat {

std::string_view name_of(Change change) {
  constexpr std::array<std::string_view, all_changes.size()> names{
      "none", "regression", "lost coverage", "new problem", "flake", "fix", "other"};
  return names[static_cast<std::size_t>(change)];
}

Change change_between(Status before, Status after) {
  const bool ran_before = before >= Status::pass;
  const bool ran_after = after >= Status::pass;
  if (before == after || (!ran_before && !ran_after)) return Change::none;
  if (ran_before && ran_after) return after > before ? Change::regression : Change::fix;
  if (before == Status::pass) return Change::lost_coverage;
  return is_problem(after) ? Change::new_problem : Change::other;
}

}  // namespace shoat
