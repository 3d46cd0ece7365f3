#include <fmt/core.h>

#include <filesystem>

#include "base/text.h"
#include "finish.h"
#include "run.h"
#include "session.h"

namespace shoat::cli {
namespace {

// Otherwise a device that is still dead would count against the first test to run.
void require_answer(ProcessHost& host, const RunInfo& run) {
  if (const auto silence = probe_device(host, run))
    throw Error("the device still does not answer: " + *silence, "reset it, and resume again");
}

FirstWorkers restart_workers(ProcessHost& host, const RunInfo& run, std::size_t job_count) {
  try {
    return start_workers_for(host, run, job_count);
  } catch (const NoDevice& error) {
    // Its own hint may name options that only `shoat run` has.
    throw Error(error.what(), fmt::format("the run began on {}, with {}", describe_driver(run),
                                          describe_environment(run.environment)));
  }
}

ExitCode repeat_finished_run(const std::string& folder) {
  if (std::filesystem::exists(results_path(folder))) return repeat_ending(folder);
  throw Error(
      fmt::format("{} holds no results of shoat run", in_quotes(folder)),
      "a run that was refused, or killed in its first instant, leaves none: start it again");
}

ExitCode resume_run(const std::string& folder) {
  if (std::filesystem::exists(start_note_path(folder))) return start_again(folder);
  const std::string path = journal_path(folder);
  if (!std::filesystem::exists(path)) return repeat_finished_run(folder);

  ProcessHost host;
  FolderLock lock(folder);
  Journal journal(path, LineFile::Access::append);
  const std::size_t job_count = journal.unfinished_jobs().size();
  if (job_count == 0) return run_session(host, lock, journal, {});

  journal.use_tester(tester_path());
  const auto caches = caches_for(host, journal.run());
  if (journal.has_lost_device()) require_answer(host, journal.run());
  FirstWorkers first = restart_workers(host, journal.run(), job_count);
  require_same_device(journal.run(), first.device);
  return run_session(host, lock, journal, std::move(first.workers));
}

}  // namespace

Action define_resume(CLI::App& command) {
  const auto folder = std::make_shared<std::string>();
  command.description("Finish a run that was interrupted, repeating no finished test");
  command.add_option("DIR", *folder, "The --output of shoat run")->type_name("")->required();
  command.footer(
      "The run keeps its options, and needs the same device and driver. Exits as shoat run does.");
  return [folder] { return resume_run(*folder); };
}

}  // namespace shoat::cli
