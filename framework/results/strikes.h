#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "results/result.h"

namespace shoat {

// Which tests were running when everything stopped, and which of them are taken for the cause.
//
// A restart or a lost device always counts. A kill of shoat may be a test's doing, as when it
// exhausts a container's memory, but more often comes from outside. So it stops counting once the
// test gets further, and each kill that the test cannot have caused cancels one that it may have.
class Strikes {
 public:
  enum class Cause { device_loss, restart, kill };

  void add(Cause cause, const std::set<std::uint32_t>& tests);
  void note_progress(std::uint32_t test, const FileResult& so_far);
  void note_end_of_attempt(std::uint32_t test);

  bool is_suspect(std::uint32_t test) const;

  // Whether it must not be tried again.
  bool is_out(std::uint32_t test) const;

 private:
  struct Kill {
    std::set<std::uint32_t> suspects;
    bool is_explained = false;  // By a test that is out.
  };

  std::multiset<std::uint32_t> lasting_;
  std::vector<Kill> kills_;
  std::map<std::uint32_t, std::size_t> most_steps_;  // Builds and subtests, in open attempts.
};

}  // namespace shoat
