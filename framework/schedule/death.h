#pragma once

#include <cstdint>
#include <string>

#include "process/child.h"
#include "results/status.h"

namespace shoat {

// A process that ended when it should not have.
struct Death {
  Status status = Status::crash;
  std::string what;             // "killed by SIGSEGV".
  std::int64_t returncode = 0;  // Negative for a signal.
};

// `ending` is that of `child`.
Death death_of(const Child& child, const Ending& ending);

}  // namespace shoat
