#include "finish.h"

#include <unistd.h>

#include "report/console.h"
#include "report/failure_text.h"
#include "results/runs/run_reader.h"

namespace shoat::cli {
namespace {

ExitCode print_ending(const RunSummary& summary, const RunInfo& run, const std::string& folder) {
  summary.print(folder);
  if (summary.has_unexpected()) return ExitCode::unexpected;
  // A shard may get no test, or only those that skip. `merge` judges the whole.
  const bool is_shard = run.shard.count > 1;
  return summary.tally().ran() != 0 || is_shard ? ExitCode::as_expected : ExitCode::meaningless;
}

}  // namespace

RunEnding::RunEnding(const std::string& folder, const RunInfo& run)
    : folder_(folder),
      run_(run),
      writer_(folder),
      summary_(run, Style::for_descriptor(STDOUT_FILENO)) {}

void RunEnding::add(const TestRecord& record) {
  writer_.add(record, explain(record));
  summary_.add(record);
}

ExitCode RunEnding::finish() {
  writer_.commit(run_);
  return print_ending(summary_, run_, folder_);
}

ExitCode repeat_ending(const std::string& folder) {
  const std::unique_ptr<RunReader> reader = RunReader::open_ours(folder);
  RunSummary summary(reader->info(), Style::for_descriptor(STDOUT_FILENO));
  reader->for_each_test([&](const TestRecord& record) { summary.add(record); });
  return print_ending(summary, reader->info(), folder);
}

}  // namespace shoat::cli
