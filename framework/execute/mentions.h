#pragma once

// Tells, without a preprocessor, that a kernel cannot be using a parameter.

#include <string>
#include <string_view>

namespace shoat {

// The text in which `kernel` could use its parameters: itself, without comments. That is all of
// `source` where it has macros, or the kernel is not found.
std::string definition_of(std::string_view source, std::string_view kernel);

bool is_mentioned_once(std::string_view text, std::string_view name);

}  // namespace shoat
