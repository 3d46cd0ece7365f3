#pragma once

#include <functional>
#include <vector>

#include "results/journal.h"
#include "schedule/worker.h"

namespace shoat {

struct RunObserver {
  // Gets each test whose verdict has just become final.
  std::function<void(const TestRecord&)> settled;

  // Called when some of those turn out to need a second attempt after all.
  std::function<void()> unsettled;

  // Called a few times a second at least, with the share of the expected time that has passed.
  std::function<void(double)> tick;
};

// Runs what `journal` lacks, from one poll loop, until it lacks nothing or --max-fails is reached,
// or with --bisect until an attempt is unexpected.
// It has as many lanes as `workers`, which are fresh or null. Throws when the run cannot go on;
// all that was found until then is in the journal.
void supervise(ProcessHost& host, Journal& journal, std::vector<WorkerPtr> workers,
               const RunObserver& observer);

}  // namespace shoat
