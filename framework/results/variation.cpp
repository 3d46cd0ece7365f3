#include "results/variation.h"

#include <fmt/format.h>

#include <set>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {
namespace {

// In the order of Variation.
constexpr std::array<std::string_view, all_variations.size()> names{"no-opt", "binary", "link",
                                                                    "spirv", "host-ptr"};

[[noreturn]] void refuse_name(std::string_view name) {
  std::vector<std::string_view> choices(names.begin(), names.end());
  choices.emplace_back("all");
  throw Error("there is no variation " + in_quotes(name), hint_from_choices(name, choices));
}

}  // namespace

std::string_view name_of(Variation variation) { return names[static_cast<std::size_t>(variation)]; }

std::optional<Variation> parse_variation(std::string_view name) {
  const auto* found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Variation>(found - names.begin());
}

std::vector<Variation> parse_variations(std::string_view list) {
  std::set<Variation> chosen;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    const std::string_view name = trim(list.substr(start, end - start));
    if (const auto variation = parse_variation(name)) {
      chosen.insert(*variation);
    } else if (name == "all") {
      chosen.insert(all_variations.begin(), all_variations.end());
    } else {
      refuse_name(name);
    }
    start = end + 1;
  }
  return {chosen.begin(), chosen.end()};
}

Variation parse_one_variation(std::string_view name) {
  if (const auto variation = parse_variation(name)) return *variation;
  throw Error("--variation takes one name, and not " + in_quotes(name),
              hint_from_choices(name, {names.begin(), names.end()}));
}

std::string variation_names() { return fmt::format("{}", fmt::join(names, ",")); }

std::string varied_name(std::string_view name, DriverPath path) {
  return path ? fmt::format("{} [{}]", name, name_of(*path)) : std::string(name);
}

std::string plain_name(std::string_view name, DriverPath path) {
  const std::string suffix = varied_name("", path);
  if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  return std::string(name);
}

DriverPath path_in_name(std::string_view name) {
  const std::size_t open = name.ends_with(']') ? name.rfind(" [") : name.npos;
  if (open == name.npos) return std::nullopt;
  name.remove_suffix(1);
  return parse_variation(name.substr(open + 2));
}

}  // namespace shoat
