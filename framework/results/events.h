#pragma once

// The one stream from which every report of a file is made. It is Planned, then phases, builds
// and a SubtestFinished for each planned subtest, then Finished. A file that cannot be planned
// has only Finished.

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "results/result.h"

namespace shoat {

enum class Phase { start_up, parse, build, launch, read_back, reference, exit };

std::string_view name_of(Phase phase);
std::optional<Phase> parse_phase(std::string_view name);

struct Planned {
  std::string title;
  std::optional<DeviceIdentity> device;
  std::vector<std::string> subtests;
  std::vector<std::string> notes;
};

// Sent before the driver is called, so that a crash or a hang can be placed.
struct PhaseStarted {
  Phase phase = Phase::start_up;
  std::vector<std::uint64_t> subtests;  // For a build that only these need.
};

struct BuildFinished {
  std::uint64_t program = 0;
  BuildResult build;
};

// It starts in Phase::launch. Its place is told now, since it may never finish.
struct SubtestStarted {
  std::uint64_t subtest = 0;  // An index into Planned::subtests.
  std::uint32_t line = 0;
  std::string listing;
  double timeout = 0;            // Its own, in seconds, or 0.
  bool shares_launches = false;  // The subtests after it need them too.
};

struct SubtestFinished {
  std::uint64_t subtest = 0;
  SubtestResult result;
};

struct Finished {
  Status status = Status::fail;
  std::string reason;
  std::vector<Diagnostic> errors;
  Times times;
};

using Event =
    std::variant<Planned, PhaseStarted, BuildFinished, SubtestStarted, SubtestFinished, Finished>;
using EventSink = std::function<void(const Event&)>;

// The end of a file that fails as a whole.
Finished failed_with(Diagnostic error);

// Adds what `event` says to `result`.
void record(const Event& event, FileResult& result);

}  // namespace shoat
