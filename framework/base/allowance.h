#pragma once

// A few lines can stand for more than any memory holds, and so can many things that are each within
// their own limit. These count against the file of `location`, and throw there past a limit.

#include "base/source.h"

namespace shoat {

// Call it before making something whose size the text at `location` does not show.
void count_expansion(const Location& location, std::uint64_t bytes);

// Call it before reading or unpacking a file that `location` names.
void count_named_bytes(const Location& location, std::uint64_t bytes);

}  // namespace shoat
