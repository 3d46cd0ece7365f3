#pragma once

#include <string>

#include "base/source.h"
#include "frontend/piglit/words.h"

namespace shoat::piglit {

// A file that a header names. Its path starts at the header's folder, and errors point at the name.
struct NamedFile {
  Location location;
  std::string name;

  std::string read_bytes() const;
  SourcePtr read_text() const;
};

NamedFile take_file_name(Words& words);

}  // namespace shoat::piglit
