#pragma once

// Comparing what a driver says with what a test expects it to say.

#include <optional>
#include <set>
#include <string_view>

#include "base/diagnostic.h"
#include "plan/plan.h"

namespace shoat {

// Without their line ends. The last need not have one.
std::vector<std::string_view> lines_of(std::string_view text);

// Each returns what is wrong, or nothing.
std::optional<Diagnostic> check_output(const ExpectedOutput& expected, std::string_view printed);
std::optional<Diagnostic> check_fact(const KernelFact& fact, std::string_view reported);

// The qualifiers or the attributes that `fact` lists, each without spaces.
std::multiset<std::string> items_of(const KernelFact& fact);

}  // namespace shoat
