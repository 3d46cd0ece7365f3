#pragma once

// One process's share of a run: the first is `shoat run`, and each later one a `shoat resume`.

#include <string>

#include "results/journal.h"
#include "results/results_folder.h"
#include "schedule/device_check.h"
#include "subcommands.h"

namespace shoat::cli {

// The cl-program-tester beside this program.
std::string tester_path();

// For a message. `settings` are those of RunInfo.
std::string describe_environment(const std::vector<std::string>& settings);

// Gives the children of `host` empty caches for as long as the result lives, if `run` asks for it.
std::unique_ptr<EmptyCaches> caches_for(ProcessHost& host, const RunInfo& run);

// As many as `run` can keep busy with `job_count` jobs, and at least one, to find the device.
FirstWorkers start_workers_for(ProcessHost& host, const RunInfo& run, std::size_t job_count);

// Runs what `journal` lacks, and ends the run. An Error says how to go on.
ExitCode run_session(ProcessHost& host, FolderLock& lock, Journal& journal,
                     std::vector<WorkerPtr> workers);

}  // namespace shoat::cli
