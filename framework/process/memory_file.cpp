#include "process/memory_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "base/diagnostic.h"

namespace shoat {

MemoryFile::MemoryFile() : file_(memfd_create("shoat", MFD_CLOEXEC | MFD_ALLOW_SEALING)) {
  if (!file_) throw_system_error("cannot make a file in memory");
  // Linux keeps threads from writing at one position only in a file that was opened by its name.
  if (Descriptor named{open(fmt::format("/proc/self/fd/{}", get()).c_str(), O_RDWR | O_CLOEXEC)})
    file_ = std::move(named);
}

void MemoryFile::limit_to(std::size_t size) const {
  if (ftruncate(get(), static_cast<off_t>(size)) != 0 ||
      fcntl(get(), F_ADD_SEALS, F_SEAL_GROW) != 0)
    throw_system_error("cannot size a file in memory");
}

std::string MemoryFile::written() const {
  std::string text(static_cast<std::size_t>(std::max<off_t>(lseek(get(), 0, SEEK_CUR), 0)), '\0');
  text.resize(
      static_cast<std::size_t>(std::max<ssize_t>(pread(get(), text.data(), text.size(), 0), 0)));
  return text;
}

void StdoutCapture::keep_in(MemoryFile file) { file_ = std::move(file); }

StdoutCapture::StdoutCapture()
    : file_in_use_(file_ ? *file_ : file_.emplace()),
      real_output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)) {
  if (!real_output_) throw_system_error("cannot use standard output");
  // With room to spare, since a write that does not fit may be dropped whole.
  file_in_use_.limit_to(2 * most_bytes);
  std::fflush(stdout);
  active_ = this;
  dup2(file_in_use_.get(), STDOUT_FILENO);
}

StdoutCapture::~StdoutCapture() {
  std::fflush(stdout);
  pass_on();
}

void StdoutCapture::pass_on() {
  const StdoutCapture* capture = active_.exchange(nullptr);
  if (capture == nullptr) return;
  dup2(capture->real_output_.get(), STDOUT_FILENO);
  const int file = capture->file_in_use_.get();
  const off_t end = lseek(file, 0, SEEK_CUR);
  std::array<char, 4096> block;
  for (off_t sent = 0; sent < end;) {
    const auto wanted = static_cast<std::size_t>(std::min<off_t>(end - sent, block.size()));
    const ssize_t got = pread(file, block.data(), wanted, sent);
    const ssize_t count =
        got > 0 ? write(STDOUT_FILENO, block.data(), static_cast<std::size_t>(got)) : 0;
    if (count == 0 || (count < 0 && errno != EINTR)) break;
    sent += std::max<ssize_t>(count, 0);
  }
  lseek(file, 0, SEEK_SET);
}

std::string StdoutCapture::text() const {
  std::fflush(stdout);
  std::string printed = file_in_use_.written();
  if (printed.size() <= most_bytes) return printed;
  throw Error(fmt::format("the launch printed more than the limit of {} MiB", most_bytes >> 20));
}

}  // namespace shoat
