#pragma once

#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/temporary_folder.h"

namespace shoat {

// What it throws is no Error, and so is a finding.
inline void insist(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

// Returns its path.
inline std::string write_scratch_file(const char* name, std::string_view bytes) {
  static const TemporaryFolder folder;
  std::string path = folder.path() + "/" + name;
  std::filesystem::remove(path);
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

}  // namespace shoat
