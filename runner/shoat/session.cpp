#include "session.h"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

#include "base/text.h"
#include "finish.h"
#include "process/process_table.h"
#include "report/console.h"
#include "report/progress.h"
#include "results/path_comparison.h"
#include "schedule/supervisor.h"

namespace shoat::cli {
namespace {

void count_settled_tests(Journal& journal, Progress& progress) {
  progress.forget_counts();
  for (std::uint32_t test = 0; test < journal.tests().size(); ++test) {
    if (journal.is_settled(test)) progress.count(journal.record_of(test));
  }
}

void run_tests(ProcessHost& host, Journal& journal, std::vector<WorkerPtr> workers) {
  Progress progress(journal.tests().size());
  count_settled_tests(journal, progress);
  const std::uint64_t left = progress.tests_left();
  if (left == 0) return;
  print_now(fmt::format("Running {}, {} at a time, on {}\n", counted(left, "test"), workers.size(),
                        on_one_line(describe_driver(journal.run()))));
  supervise(host, journal, std::move(workers),
            {.settled = [&](const TestRecord& record) { progress.add(record); },
             .unsettled = [&] { count_settled_tests(journal, progress); },
             .tick = [&](double fraction_done) { progress.tick(fraction_done); }});
}

ExitCode end_run(FolderLock& lock, Journal& journal) {
  RunInfo run = journal.run();
  RunEnding ending(lock.folder(), run);
  BaselineUse baseline(journal.expectations());
  RecordReader records(journal);
  run.finished = true;
  for (std::uint32_t test = 0; test < journal.tests().size(); ++test) {
    const TestRecord record = records.record_of(test);
    baseline.add(record);
    ending.add(record);
    run.finished &= journal.is_settled(test);
  }
  run.unmatched_baseline = baseline.unmatched();
  run.end = wall_clock();
  const ExitCode code = ending.finish();
  if (run.finished) lock.remove_journal();
  return code;
}

}  // namespace

std::string tester_path() {
  std::string path =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("cl-program-tester");
  if (access(path.c_str(), X_OK) != 0) throw_system_error("cannot start " + in_quotes(path));
  return path;
}

std::string describe_environment(const std::vector<std::string>& settings) {
  return settings.empty() ? "no variable that chooses a driver" : shell_command(settings);
}

std::unique_ptr<EmptyCaches> caches_for(ProcessHost& host, const RunInfo& run) {
  if (!run.options.empty_cache) return nullptr;
  auto caches = std::make_unique<EmptyCaches>();
  host.set_environment(caches->environment());
  return caches;
}

FirstWorkers start_workers_for(ProcessHost& host, const RunInfo& run, std::size_t job_count) {
  return start_workers(host, run, std::clamp<std::size_t>(job_count, 1, run.options.jobs),
                       [](const std::string& warning) {
                         std::fputs(("warning: " + warning + "\n").c_str(), stderr);
                       });
}

ExitCode run_session(ProcessHost& host, FolderLock& lock, Journal& journal,
                     std::vector<WorkerPtr> workers) {
  try {
    journal.begin_session(lock.owner_crashed(),
                          {boot_id(), start_of_first_process(), out_of_memory_kills()});
    lock.forget_crash();
    lock.remove_final_files();
    run_tests(host, journal, std::move(workers));
    return end_run(lock, journal);
  } catch (const std::exception& exception) {
    if (journal.run().options.bisect) throw;
    throw Error(diagnose(exception).message,
                "the results so far are kept; to go on: " + resume_command(lock.folder()));
  }
}

}  // namespace shoat::cli
