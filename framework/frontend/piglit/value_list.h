#pragma once

#include <string_view>

#include "frontend/piglit/words.h"
#include "plan/plan.h"

namespace shoat::piglit {

// `other_choices` are the keywords that could also have stood there, for the hint.
ElementType take_type(Words& words, std::vector<std::string_view> other_choices = {});

// Takes literals up to the end of the line or one of the `keywords`; at least one.
ScalarList take_scalars(Words& words, Scalar scalar, const std::vector<std::string_view>& keywords);

// Throws unless `list`, which starts at `start`, gives each lane of `count` elements one value.
void require_length(const ScalarList& list, const Location& start, ElementType type,
                    std::size_t count);

// Takes what follows the word `tolerance`.
Tolerance take_tolerance(Words& words, Scalar scalar);

}  // namespace shoat::piglit
