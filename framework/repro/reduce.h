#pragma once

#include "plan/plan.h"
#include "results/result.h"

namespace shoat::repro {

// A test with only those elements that its result lists as wrong.
struct Reduction {
  Test test;
  std::vector<std::size_t> kept;  // For each element, where it was.
  Test control;                   // All the elements, each moved by one place.

  // Whether `now` lists the wrong values that `before` does, as far as both lists go. A kernel that
  // looks beyond its own element may fail after the cut too, but in another way.
  bool fails_alike(const SubtestResult& before, const SubtestResult& now) const;
};

// Whether the right results of `before` are still right in the control's, `now`. Otherwise the
// kernel cares where an element is, and a cut test could fail on a driver with no fault.
bool survives_moving(const SubtestResult& before, const SubtestResult& now);

// Nothing unless all that failed are references, with one element for each work-item, and each
// has some results that are right.
std::optional<Reduction> reduce(const Test& test, const SubtestResult& result);

}  // namespace shoat::repro
