#include "schedule/death.h"

#include <fmt/core.h>

#include "process/process_table.h"

namespace shoat {

Death death_of(const Child& child, const Ending& ending) {
  switch (ending.kind) {
    case Ending::Kind::timed_out:
      return {Status::timeout, fmt::format("timed out after {} s", child.allowed_seconds()),
              -SIGKILL};
    case Ending::Kind::signalled:
      return {Status::crash, "killed by " + signal_name(ending.number), -ending.number};
    case Ending::Kind::exited: break;
  }
  return {Status::crash, fmt::format("exited with code {}", ending.number), ending.number};
}

}  // namespace shoat
