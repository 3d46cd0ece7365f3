#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "options.h"
#include "results/result.h"

namespace shoat::tester {

// The file of `--json`. From the moment it is opened it says "incomplete", so that a crash cannot
// leave an earlier run's verdict standing. It replaces only an earlier report, so no input is lost.
class JsonFile {
 public:
  explicit JsonFile(const Options& options);

  void write(Status status, const std::vector<FileResult>& runs) const;

 private:
  void replace_with(const std::string& text) const;

  const Options& options_;
  Descriptor file_;
  bool rewritable_ = false;
};

}  // namespace shoat::tester
