#pragma once

#include <map>
#include <span>
#include <string>

namespace shoat::repro {

// The `code` of each step in `order`, with what repeats in a loop. No step stands twice in the body
// of one.
std::string with_loops(std::span<const std::size_t> order,
                       const std::map<std::size_t, std::string>& code);

}  // namespace shoat::repro
