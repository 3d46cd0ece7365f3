#include "results/journal.h"

#include "results/path_comparison.h"
#include "support.h"
#include "target.h"

// Does with a journal what `shoat resume` does, short of running tests.
void shoat::fuzz(std::string_view input) {
  Journal journal(write_scratch_file("journal.jsonl", input), LineFile::Access::append);
  journal.begin_session(true);
  RecordReader records(journal);
  for (std::uint32_t test = 0; test < journal.tests().size(); ++test) records.record_of(test);
  for (const Job job : journal.unfinished_jobs()) journal.take_partial_result(job);
}
