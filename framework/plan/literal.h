#pragma once

#include <optional>
#include <string_view>

#include "plan/types.h"

namespace shoat {

// Reads a number as C writes it, with an optional sign and suffix, in any locale.
//
// An integer is decimal, hex, or octal after a leading zero, and wraps to its type. A float is
// decimal, hex, `nan`, `inf` or `infinity`, and is rounded once, to the nearest value of its type.
std::optional<Bits> parse_literal(Scalar scalar, std::string_view text);

// Reads a size or an index: an integer that is not negative and does not wrap.
std::optional<std::uint64_t> parse_count(std::string_view text);

}  // namespace shoat
