#pragma once

// The command line of `shoat run`.

#include <CLI/CLI.hpp>

#include "process/process_table.h"
#include "results/record.h"

namespace shoat::cli {

struct RunArguments {
  std::vector<std::string> paths;
  std::string output;
  std::string name;
  std::string revision;
  std::vector<std::string> include;
  std::vector<std::string> exclude;
  std::string shard = "1/1";
  std::string rerun_failed;
  std::vector<std::string> baselines;
  std::vector<std::string> skips;
  std::vector<std::string> flakes;
  bool overwrite = false;
  bool dry_run = false;
  RunOptions options{.jobs = usable_processors()};
};

void define_run_arguments(CLI::App& command, RunArguments& arguments);

// The options that `shoat repro` has too.
void define_device_and_scale(CLI::App& command, RunOptions& options);

}  // namespace shoat::cli
