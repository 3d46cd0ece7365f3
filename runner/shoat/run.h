#pragma once

#include <string>

#include "subcommands.h"

namespace shoat::cli {

// Makes the run whose StartNote is in `folder`.
ExitCode start_again(const std::string& folder);

}  // namespace shoat::cli
