#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace shoat {

// What the start of a session notes, so that the next can tell what stopped it.
struct MachineState {
  std::string boot;
  std::uint64_t container = 0;  // Differs for each start of one.
  std::uint64_t out_of_memory_kills = 0;
};

// Which tests were running when everything stopped, and which of them are taken for the cause.
//
// A restart or a lost device always counts. A kill of shoat may be a test's doing, but more often
// comes from outside. So it stops counting once the test gets further, and each kill that the test
// cannot have caused cancels one that it may have.
class Strikes {
 public:
  enum class Cause {
    device_loss,
    restart,
    collapse,  // A kill, after which memory has run out or the container is gone.
    kill,      // One that left no such trace. It counts for little, so that every run still ends.
  };

  // For a session that never ended in order.
  static Cause cause_between(const MachineState& then, const MachineState& now);

  void add(Cause cause, const std::set<std::uint32_t>& tests);
  // `steps` are the builds and subtests that its open attempt has behind it.
  void note_progress(std::uint32_t test, std::uint64_t steps);
  void note_end_of_attempt(std::uint32_t test);

  bool is_suspect(std::uint32_t test) const;

  // Whether it must not be tried again.
  bool is_out(std::uint32_t test) const;

 private:
  struct Kill {
    Cause cause = Cause::kill;
    std::set<std::uint32_t> suspects;
    bool is_explained = false;  // By a test that is out.
  };

  std::size_t uncancelled(Cause cause, std::uint32_t test) const;

  std::multiset<std::uint32_t> lasting_;
  std::vector<Kill> kills_;
  std::map<std::uint32_t, std::uint64_t> most_steps_;
};

}  // namespace shoat
