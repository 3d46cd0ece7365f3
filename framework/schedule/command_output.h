#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/result.h"

namespace shoat {

// Reads what an external command says in Piglit's protocol.
class CommandOutput {
 public:
  // Takes the next piece of its standard output. Returns whether a subtest ended in it.
  bool add(std::string_view text);

  // Its last line may lack a newline.
  void end() { add("\n"); }

  // With distinct names. One that was announced and never reported is `notrun`.
  std::vector<SubtestResult> subtests() const;

  // The worst that it gave for itself.
  std::optional<Status> result() const { return result_; }

  bool is_garbled() const { return is_garbled_; }

 private:
  void read_line(std::string_view line);
  void read_message(std::string_view message);
  void add_subtest(std::string_view name, Status status);

  std::string unread_;
  std::vector<std::string> announced_;
  std::vector<SubtestResult> reported_;
  std::optional<Status> result_;
  bool is_garbled_ = false;
};

}  // namespace shoat
