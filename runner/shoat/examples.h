#pragma once

#include <string>
#include <string_view>

namespace shoat::cli {

// The end of --help for a command such as "shoat summary html".
std::string examples_of(std::string_view command);

}  // namespace shoat::cli
