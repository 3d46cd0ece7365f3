#pragma once

#include "frontend/amber/script.h"

namespace shoat::amber {

inline constexpr std::uint64_t max_commands = 1'000'000;

// Turns RUN, COPY, EXPECT and REPEAT into the Plan's script, and the tests that watch it.
class Commands {
 public:
  Commands(Tokens& tokens, ScriptText& script)
      : tokens_(tokens), script_(script), plan_(script.plan) {}

  // Takes what follows `command`, which is at `start`.
  void take(std::string_view command, const Location& start);
  // Adds a test for the steps that no EXPECT follows. `fence_seconds` is for each launch, or 0.
  void finish(double fence_seconds);

 private:
  // A step of the script, or a test.
  struct Command {
    bool is_test = false;
    std::size_t index = 0;
  };

  void take_simple(std::string_view command, const Location& start);
  void take_run(const Location& start);
  void take_copy(const Location& start);
  void resize(Buffer& target, const Buffer& source, const Location& start);
  void take_repeat(const Location& start);
  void add_step(Step step);
  void perform_taken(std::uint64_t times, const Location& location);

  Tokens& tokens_;
  ScriptText& script_;
  Plan& plan_;
  std::uint64_t performed_ = 0;
  std::vector<Command> taken_;               // And not yet performed.
  std::optional<std::size_t> repeat_start_;  // Its offset, inside a REPEAT of more than 1.
  Location last_step_;
};

}  // namespace shoat::amber
