#pragma once

#include <string>
#include <vector>

#include "base/temporary_folder.h"

namespace shoat {

// An empty cache of compiled kernels, whichever driver runs.
class EmptyCaches {
 public:
  EmptyCaches();

  // NAME=VALUE, for a process that is to use them.
  const std::vector<std::string>& environment() const { return environment_; }

 private:
  TemporaryFolder folder_;
  std::vector<std::string> environment_;
};

// Throws if the disk is full on which the driver compiles, since a failure then says nothing of
// the driver. `are_ours` if it has been given EmptyCaches.
void require_room_for_caches(bool are_ours);

}  // namespace shoat
