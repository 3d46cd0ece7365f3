#pragma once

#include <string>
#include <string_view>

namespace shoat {

// Loads `input` as the file `path`, and uses its Plan as far as that needs no device. What follows
// a line "--data--" is the content of every other file that it names, so the disk is never read.
void fuzz_front_end(const std::string& path, std::string_view input);

}  // namespace shoat
