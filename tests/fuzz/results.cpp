#include "results/runs/run_reader.h"
#include "support.h"
#include "target.h"

void shoat::fuzz(std::string_view input) {
  const std::string path = write_scratch_file("results.json", input);
  for (const Depth depth : {Depth::statuses, Depth::everything})
    RunReader::open(path, depth)->for_each_test([](const TestRecord& /*record*/) {});
}
