#pragma once

#include <CLI/CLI.hpp>
#include <functional>

namespace shoat::cli {

enum class ExitCode {
  as_expected = 0,
  unexpected = 1,
  meaningless = 2,  // Bad usage, no device, no test ran, or the run could not end.
  // For `git bisect run`, in place of that one.
  untestable = 125,
  abort_bisection = 128,
};

// Does a subcommand's work, once the command line is parsed.
using Action = std::function<ExitCode()>;

// Each declares its options on `command`.
Action define_run(CLI::App& command);
Action define_resume(CLI::App& command);
Action define_merge(CLI::App& command);
Action define_summary(CLI::App& command);
Action define_publish(CLI::App& command);
Action define_check(CLI::App& command);
Action define_repro(CLI::App& command);
Action define_devices(CLI::App& command);
Action define_list_for_ctest(CLI::App& command);

}  // namespace shoat::cli
