#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "base/diagnostic.h"

namespace shoat {

// A new folder in $TMPDIR, which is removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder()
      : path_(std::filesystem::canonical(std::filesystem::temp_directory_path()) / "shoat-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) throw_system_error("cannot make a temporary folder");
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace shoat
