#pragma once

#include <string_view>

#include "frontend/piglit/sections.h"
#include "frontend/piglit/words.h"

namespace shoat::piglit {

bool is_key(std::string_view word);

// Each takes the value of `key`, a view into the words' line, and stores it.
void read_config_key(std::string_view key, Words& value, Header& header);
void read_test_key(std::string_view key, Words& value, TestSection& test);

}  // namespace shoat::piglit
