#pragma once

// The names that a script gives to its shaders, buffers and pipelines.

#include <fmt/core.h>

#include <map>

#include "frontend/amber/tokens.h"

namespace shoat::amber {

template <class Item>
using Named = std::map<std::string, Item, std::less<>>;

template <class Item>
std::string take_new_name(Tokens& tokens, const Named<Item>& items, std::string_view kind) {
  const Location start = tokens.location();
  std::string name = tokens.take_word(fmt::format("a name for the {}", kind));
  if (items.contains(name))
    throw Error(start.place(), fmt::format("there is already a {} '{}'", kind, name));
  return name;
}

template <class Items>
auto& take_known(Tokens& tokens, Items& items, std::string_view kind) {
  const Location start = tokens.location();
  const std::string name = tokens.take_word(fmt::format("the name of a {}", kind));
  if (const auto found = items.find(name); found != items.end()) return found->second;
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& [known, item] : items) names.push_back(known);
  throw Error(start.place(), fmt::format("there is no {} '{}'", kind, name),
              names.empty() ? "declare it above this line" : hint_from_choices(name, names));
}

}  // namespace shoat::amber
