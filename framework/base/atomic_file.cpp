#include "base/atomic_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

AtomicFile::AtomicFile(std::string path)
    : path_(std::move(path)),
      draft_(open_file(draft_path(path_), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW)) {}

AtomicFile::~AtomicFile() {
  if (draft_) unlink(draft_path(path_).c_str());
}

void AtomicFile::append(std::string_view text) {
  unwritten_ += text;
  if (unwritten_.size() >= std::size_t{256} << 10) flush();
}

void AtomicFile::commit() {
  flush();
  if (fsync(draft_.get()) != 0 || std::rename(draft_path(path_).c_str(), path_.c_str()) != 0) {
    throw_system_error("cannot write to " + in_quotes(path_));
  }
  draft_ = {};
  // The new name is safe only once its folder is on the disk too.
  fsync(open_file(std::filesystem::absolute(path_).parent_path(), O_RDONLY).get());
}

void AtomicFile::flush() {
  write_all(draft_.get(), unwritten_, in_quotes(path_));
  unwritten_.clear();
}

}  // namespace shoat
