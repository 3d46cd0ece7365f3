#include "plan/subtest_names.h"

#include <fmt/core.h>

#include <unordered_map>

#include "base/text.h"

namespace shoat {

std::vector<std::string> distinct_subtest_names(std::vector<std::string> names) {
  // Each taken name, with the last number that was tried after it. Piglit's results keep a key
  // of their own among the subtests.
  std::unordered_map<std::string, std::size_t> taken{{"__type__", 1}};
  const auto take = [&](const std::string& name) {
    return taken.try_emplace(lower_case(name), 1).second;
  };

  std::vector<std::size_t> unsettled;
  for (std::size_t i = 0; i < names.size(); ++i) {
    names[i] = valid_utf8(names[i]);
    // Lists of names have one on each line.
    std::ranges::replace_if(names[i], is_line_end, ' ');
    if (names[i].empty() || !take(names[i])) unsettled.push_back(i);
  }
  for (const std::size_t i : unsettled) {
    const std::string stem = names[i].empty() ? fmt::format("test {}", i + 1) : names[i];
    names[i] = stem;
    while (!take(names[i])) names[i] = fmt::format("{} ({})", stem, ++taken[lower_case(stem)]);
  }
  return names;
}

}  // namespace shoat
