// Decides which rules fire on a call, from what the process has done so far.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "rule.h"

namespace shoat::fault {

// Safe to use from several threads.
class Trigger {
 public:
  explicit Trigger(const std::vector<Rule>& rules);

  void note_program(std::string source);
  void note_kernel(std::string name);
  void note_origin(std::string made);
  void note_options(std::string options);
  void note_buffer(std::string kind);
  std::string latest_kernel() const;

  // Counts the call, and returns the actions that it sets off, in the order of their rules.
  // `query` is what a clGet*Info call asks for, or 0.
  std::vector<Action> fire(std::string_view call, std::int32_t query);

 private:
  struct Armed {
    Rule rule;
    std::int64_t matches = 0;
    bool after_seen = false;  // a flag, not the old sources: the layer must not grow a worker
  };

  bool matches(const Armed& armed) const;
  bool fires(Armed& armed) const;

  mutable std::mutex mutex_;
  std::vector<Armed> rules_;
  std::string source_;
  std::string kernel_;
  std::string made_;
  std::string options_;
  std::string buffer_;
};

}  // namespace shoat::fault
