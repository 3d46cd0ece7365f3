#pragma once

#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "frontend/piglit/words.h"
#include "plan/plan.h"

namespace shoat::piglit {

enum class Direction { in, out };

// The structs that a header has declared.
using Structs = std::map<std::string, ElementType, std::less<>>;

std::optional<ElementType> find_type(std::string_view name, const Structs& structs);
ElementType take_type(Words& words, const Structs& structs);

// `other_choices` are the words that could also have stood there, for the hint.
[[noreturn]] void refuse_type(const Words& words, const Structs& structs,
                              std::vector<std::string_view> other_choices = {});

// Adds literals to `list` up to the end of the line or one of the `keywords`; at least one.
// Returns whether one is a `?`.
bool take_scalars(Words& words, const ElementType& type, Direction direction,
                  const std::vector<std::string_view>& keywords, ScalarList& list);

// Throws unless `list`, which starts at `start`, gives each lane of `count` elements one value.
// `hint_if_short` says how to give more values to several elements.
void require_length(const ScalarList& list, const Location& start, const ElementType& type,
                    std::size_t count, std::string_view hint_if_short);

// Takes what follows the word `tolerance`.
Tolerance take_tolerance(Words& words, const ElementType& type);

}  // namespace shoat::piglit
