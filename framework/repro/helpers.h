#pragma once

#include <string>
#include <string_view>

namespace shoat::repro {

// The files of helpers/, joined. Blank lines part them into pieces, each after those that it uses.
extern const char* const helper_text;

// The pieces that `code` needs, and no others, of which a compiler would warn.
std::string helpers_for(std::string_view code);

}  // namespace shoat::repro
