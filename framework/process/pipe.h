#pragma once

#include <string>

#include "base/files.h"

namespace shoat {

// Both ends close on exec, and reading never blocks.
struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

Pipe make_pipe();

enum class ReadOutcome { data, nothing_yet, closed };

// Appends what one read(2) of a non-blocking descriptor gives.
ReadOutcome read_available(int descriptor, std::string& text);

}  // namespace shoat
