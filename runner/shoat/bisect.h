#pragma once

// The exit codes of `shoat run --bisect`, which `git bisect run` reads.

#include <functional>
#include <string>

#include "results/expectations.h"
#include "subcommands.h"

namespace shoat::cli {

// Calls `run` with `output`, or with a temporary folder if that is empty, and says what the results
// make of the commit. What is not the commit's doing is thrown on.
ExitCode judge_commit(const std::string& output, const Expectations& expectations,
                      const std::function<void(const std::string&)>& run);

// The exit code for an error, which under --bisect must not mark a commit. It reads the bare words,
// since the error may be that they cannot be parsed.
ExitCode code_for_error(int argc, char** argv);

}  // namespace shoat::cli
