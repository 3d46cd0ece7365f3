#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shoat {

// The strings of `'a'` or `['a', "b"]`, as Python's repr() writes them. Throws for anything else.
std::vector<std::string> python_strings(std::string_view literal);

}  // namespace shoat
