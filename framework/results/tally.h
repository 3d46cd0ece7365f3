#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "results/result.h"

namespace shoat {

// Counts results by status. As in Piglit's totals, a test's subtests count instead of the test.
class Tally {
 public:
  void add(Status status) { ++counts_[static_cast<std::size_t>(status)]; }

  void add(const FileResult& result) {
    if (result.subtests.empty()) add(result.status);
    for (const SubtestResult& subtest : result.subtests) add(subtest.status);
  }

  std::uint64_t operator[](Status status) const {
    return counts_[static_cast<std::size_t>(status)];
  }

  std::uint64_t total() const {
    return std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0});
  }

  // Those that were neither skipped nor left out.
  std::uint64_t ran() const { return total() - (*this)[Status::notrun] - (*this)[Status::skip]; }

 private:
  std::array<std::uint64_t, statuses_best_first.size()> counts_{};
};

}  // namespace shoat
