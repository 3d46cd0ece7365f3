#include "frontend/piglit/header_passes.h"

#include <fmt/core.h>

namespace shoat::piglit {

void Passes::add_subtest(const std::string& name, const Location& section) {
  if (names.size() == max_combinations) {
    throw Error(section.place(),
                fmt::format("the matrices of this file are over the limit of {} subtests",
                            max_combinations));
  }
  // A number would tell them apart, but only until a value is added.
  if (names.emplace(section.offset, lower_case(name)).second) return;
  throw Error(section.place(), "an earlier combination also has the name " + in_quotes(name),
              "put the ${NAME} in which they differ in the test's name, or first in its group");
}

void Passes::add_combination(std::string& message) const {
  const std::string both = fmt::format("{} {}", matrix.selection(), test_selection);
  constexpr std::size_t longest = 500;
  if (trim(both).empty()) return;
  message +=
      fmt::format(" ({}{})", trim(both).substr(0, longest), both.size() > longest ? "..." : "");
}

}  // namespace shoat::piglit
