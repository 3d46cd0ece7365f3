#pragma once

#include <sys/types.h>

#include "base/files.h"

namespace shoat {

// A small process that kills our children's process groups when we cannot: after SIGKILL.
class Guardian {
 public:
  Guardian();
  Guardian(const Guardian&) = delete;
  ~Guardian();

  void guard_group(pid_t group) const;
  void kill_group(pid_t group) const;

 private:
  void tell(pid_t message) const;

  Descriptor messages_;
  pid_t process_ = 0;
};

}  // namespace shoat
