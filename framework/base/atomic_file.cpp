#include "base/atomic_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

AtomicFile::AtomicFile(std::string path)
    : path_(std::move(path)),
      draft_(open(draft_path(path_).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                  0666)) {
  if (!draft_) throw_system_error("cannot write to " + in_quotes(path_));
}

AtomicFile::~AtomicFile() {
  if (draft_) unlink(draft_path(path_).c_str());
}

void AtomicFile::append(std::string_view text) {
  unwritten_ += text;
  if (unwritten_.size() >= std::size_t{256} << 10) flush();
}

void AtomicFile::prepare() {
  flush();
  if (fsync(draft_.get()) != 0) throw_system_error("cannot write to " + in_quotes(path_));
}

void AtomicFile::commit() {
  prepare();
  if (std::rename(draft_path(path_).c_str(), path_.c_str()) != 0)
    throw_system_error("cannot write to " + in_quotes(path_));
  draft_ = {};
  sync_folder_of(path_);
}

void AtomicFile::flush() {
  write_all(draft_.get(), unwritten_, in_quotes(path_));
  unwritten_.clear();
}

}  // namespace shoat
