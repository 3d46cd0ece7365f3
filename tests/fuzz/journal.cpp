#include "results/journal.h"

#include "results/path_comparison.h"
#include "support.h"
#include "target.h"

// Asks of a journal what `shoat resume` asks.
void shoat::fuzz(std::string_view input) {
  Journal journal(write_scratch_file("journal.jsonl", input), LineFile::Access::append);
  RecordReader records(journal);
  for (std::uint32_t test = 0; test < journal.tests().size(); ++test) records.record_of(test);
  journal.unfinished_jobs();
}
