#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "base/diagnostic.h"
#include "base/environment.h"
#include "base/text.h"

namespace shoat {

// A new folder in $TMPDIR, which is removed with all that it holds.
class TemporaryFolder {
 public:
  static std::string parent() {
    const std::string chosen = environment_variable("TMPDIR");
    return chosen.empty() ? "/tmp" : chosen;
  }

  TemporaryFolder() : path_(parent() + "/shoat-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr)
      throw_system_error("cannot make a folder in TMPDIR, " + in_quotes(parent()));
    path_ = std::filesystem::canonical(path_);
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
