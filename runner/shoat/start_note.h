#pragma once

#include <string>
#include <vector>

#include "results/results_folder.h"
#include "run_arguments.h"

namespace shoat::cli {

// What `shoat run` was asked to do.
struct RunRequest {
  RunArguments arguments;
  std::string directory;                 // The working one.
  std::vector<std::string> environment;  // As in RunInfo.
};

// The request, in the results folder, while the tests are found and the driver starts. There is no
// journal yet, and older results are still there, so this is what `shoat resume` goes by.
class StartNote {
 public:
  // Writes it. It is removed again unless it is kept, so a run that is refused leaves no trace.
  StartNote(const FolderLock& lock, RunRequest request);
  // Reads it, and keeps it.
  explicit StartNote(const FolderLock& lock);
  StartNote(const StartNote&) = delete;
  ~StartNote();

  const RunRequest& request() const { return request_; }
  void keep() { is_kept_ = true; }
  void remove() const;

 private:
  std::string path_;
  RunRequest request_;
  bool is_kept_ = false;
};

}  // namespace shoat::cli
