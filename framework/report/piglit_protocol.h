#pragma once

// The `PIGLIT:` lines that Piglit's runner and Mesa's piglit-runner read from standard output.

#include <string>
#include <string_view>
#include <vector>

#include "results/events.h"

namespace shoat {

// Makes the lines for one file that runs on `device_count` devices in turn. A subtest gets one
// line, with its worst status, as soon as the last device has run it.
class ProtocolWriter {
 public:
  // With a `stand_in`, every subtest gets its line even if none runs, and a file that has none gets
  // one by that name. Among several paths, Piglit would otherwise see only those with subtests.
  explicit ProtocolWriter(std::size_t device_count, std::string stand_in = {})
      : devices_left_(device_count), stand_in_(std::move(stand_in)) {}

  // The lines that `event` calls for; often none.
  std::string lines_for(const Event& event);

 private:
  std::string enumerate_once();
  std::string line_for(std::size_t subtest, Status status);

  std::size_t devices_left_;
  std::string stand_in_;
  bool uses_stand_in_ = false;
  std::vector<std::string> names_;
  std::vector<Status> statuses_;
  bool enumerated_ = false;
};

std::string result_line(Status status);

// `text` as valid UTF-8 in which nothing can be taken for a protocol line. Mesa's runner looks
// for them anywhere in a line, so indenting is not enough.
std::string disarm_protocol(std::string_view text);

}  // namespace shoat
