#include "results/results_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "base/atomic_file.h"
#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {
namespace {

namespace fs = std::filesystem;

bool is_still_at(const Descriptor& file, const std::string& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(file.get(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

}  // namespace

void remove_with_draft(const std::string& path) {
  for (const std::string& name : {path, AtomicFile::draft_path(path)}) {
    if (unlink(name.c_str()) != 0 && errno != ENOENT)
      throw_system_error("cannot remove " + in_quotes(name));
  }
}

std::string results_path(const std::string& folder) { return fs::path(folder) / "results.json"; }
std::string journal_path(const std::string& folder) { return fs::path(folder) / "journal.jsonl"; }
std::string failures_path(const std::string& folder) { return fs::path(folder) / "failures.csv"; }
std::string start_note_path(const std::string& folder) { return fs::path(folder) / ".shoat-start"; }

std::string folder_name(const std::string& folder) {
  return (fs::absolute(folder) / "").lexically_normal().parent_path().filename();
}

std::string resume_command(const std::string& folder) {
  return shell_command({"shoat", "resume", folder.starts_with('-') ? "./" + folder : folder});
}

FolderLock::FolderLock(std::string folder)
    : folder_(std::move(folder)), is_new_(access(folder_.c_str(), F_OK) != 0) {
  create_folder(folder_);
  std::error_code error;
  // The owner may remove the file between our opening and our locking it.
  do {
    owner_crashed_ = fs::exists(lock_path(), error);
    lock_ = open_file(lock_path(), O_RDWR | O_CREAT);
    // Not flock, which a child shares from fork to exec, and so holds past our death.
    if (lockf(lock_.get(), F_TLOCK, 0) == 0) continue;
    if (errno == EAGAIN || errno == EACCES)
      throw Error(fmt::format("another shoat is using {}", in_quotes(folder_)));
    throw_system_error("cannot lock " + in_quotes(folder_));
  } while (!is_still_at(lock_, lock_path()));
}

FolderLock::~FolderLock() {
  if (!owner_crashed_) unlink(lock_path().c_str());
  if (is_new_) rmdir(folder_.c_str());
}

std::string FolderLock::lock_path() const { return fs::path(folder_) / ".shoat-lock"; }

void FolderLock::require_unused(bool overwrite) const {
  const std::string results = results_path(folder_);
  for (const char* suffix : {".bz2", ".gz", ".xz"}) {
    // Not ours to delete, and Piglit's summaries could read it instead of our results.
    if (!fs::exists(fs::symlink_status(results + suffix))) continue;
    throw Error(
        fmt::format("{} already holds results, which shoat did not write", in_quotes(folder_)),
        "choose another folder, or move away " + results + suffix);
  }
  for (const std::string& path : {results, journal_path(folder_), failures_path(folder_)}) {
    if (overwrite || !fs::exists(fs::symlink_status(path))) continue;
    const bool unfinished = fs::exists(journal_path(folder_)) && !fs::exists(results);
    throw Error(fmt::format("{} already holds results", in_quotes(folder_)),
                unfinished ? fmt::format("finish that run with: {}; or replace it with --overwrite",
                                         resume_command(folder_))
                           : "choose another folder, or replace them with --overwrite");
  }
}

void FolderLock::remove_results() {
  remove_final_files();
  remove_journal();
  forget_crash();
}

void FolderLock::remove_final_files() const {
  remove_with_draft(results_path(folder_));
  remove_with_draft(failures_path(folder_));
}

void FolderLock::remove_journal() const { remove_with_draft(journal_path(folder_)); }

}  // namespace shoat
