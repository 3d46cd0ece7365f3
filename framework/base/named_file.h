#pragma once

#include <string>

#include "base/source.h"

namespace shoat {

// A file that a test names. Its path starts at the test's folder, and errors point at the name.
struct NamedFile {
  Location location;
  std::string name;

  std::string read_bytes() const;
  SourcePtr read_text() const;
};

}  // namespace shoat
