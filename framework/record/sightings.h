#pragma once

// What a device does at each line of a file that expects something.

#include <functional>
#include <string>
#include <vector>

#include "execute/witness.h"
#include "plan/plan.h"
#include "results/result.h"

namespace shoat::recording {

// Runs a Plan on the trusted device. The Witness may be null.
using RunPlan = std::function<FileResult(const Plan&, Witness*)>;

// The memory of one Check, in one run and one round.
struct Sighting {
  const Check* check = nullptr;
  FloatFreedoms freedoms;
  ScalarList scalars;
  std::vector<bool> is_unwritten;  // For each scalar.
};

struct Printing {
  const ExpectedOutput* output = nullptr;
  std::string text;
};

// A line, which a matrix may give to many tests. A launch's expect_output keys count as one.
struct Site {
  Location location;
  bool has_blank = false;
  std::string why_exempt;  // It is of a kind that is never recorded.
  std::string failure;     // Of a test that has it.
  std::string skip;        // Of a test that has it.
  std::vector<Sighting> sightings;
  std::vector<Printing> printings;
};

// Runs `plan` twice, with other bytes in the memory that has no contents. The sites point into it,
// and are in the order of the file. Throws if the file as a whole fails or is skipped.
std::vector<Site> observe(Plan& plan, const RunPlan& run);

}  // namespace shoat::recording
