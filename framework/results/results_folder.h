#pragma once

#include <string>

#include "base/files.h"

namespace shoat {

// The names of all that Shoat writes in a results folder.
std::string results_path(const std::string& folder);
std::string journal_path(const std::string& folder);
std::string failures_path(const std::string& folder);
std::string start_note_path(const std::string& folder);

// The last part of its path, which is what a run is called unless the user names it.
std::string folder_name(const std::string& folder);

std::string resume_command(const std::string& folder);

// Of an AtomicFile. Neither need be there.
void remove_with_draft(const std::string& path);

// The right to write in a results folder, which one process has at a time.
//
// The lock is a file that is removed on every orderly exit. Removing needs no room on the disk,
// so finding it there means that the last owner was killed or the machine went down.
class FolderLock {
 public:
  // Creates the folder if need be, and removes it again if nothing is written there. Throws if
  // another process has it.
  explicit FolderLock(std::string folder);
  FolderLock(const FolderLock&) = delete;
  ~FolderLock();

  const std::string& folder() const { return folder_; }

  // Stays true, for later owners too, until one of them has dealt with it.
  bool owner_crashed() const { return owner_crashed_; }
  void forget_crash() { owner_crashed_ = false; }

  // Throws if the folder has results, unless `overwrite`.
  void require_unused(bool overwrite) const;

  // These remove our own files, and no others.
  void remove_results();
  void remove_final_files() const;
  void remove_journal() const;

 private:
  std::string lock_path() const;

  std::string folder_;
  bool is_new_;
  Descriptor lock_;
  bool owner_crashed_ = false;
};

}  // namespace shoat
