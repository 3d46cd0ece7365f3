#pragma once

#include "options.h"

namespace shoat::tester {

// Reports a mistake in the command line, wherever `options` would have sent a verdict. Returns the
// exit code.
int refuse_command_line(const Options& options, const Error& mistake);

}  // namespace shoat::tester
