#pragma once

// Users' text in Markdown. Only code keeps every renderer from making a link or a mention of it.

#include <string>
#include <string_view>
#include <vector>

namespace shoat {

// On one line, and shortened if it is long.
std::string code_span(std::string_view text);

// The last lines of `text`.
std::string code_block(std::string_view text);

// A heading and the first few of `items`, which are Markdown. Nothing if there are none.
std::string capped_list(std::string_view heading, const std::vector<std::string>& items);

}  // namespace shoat
