#include "process/memory_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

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

StdoutCapture::StdoutCapture() : real_output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)) {
  if (!real_output_) throw_system_error("cannot use standard output");
  // With room to spare, since a write that does not fit may be dropped whole.
  file_.limit_to(2 * most_bytes);
  std::fflush(stdout);
  dup2(file_.get(), STDOUT_FILENO);
}

StdoutCapture::~StdoutCapture() {
  std::fflush(stdout);
  dup2(real_output_.get(), STDOUT_FILENO);
  const std::string printed = file_.written();
  std::fwrite(printed.data(), 1, printed.size(), stdout);
}

std::string StdoutCapture::text() const {
  std::fflush(stdout);
  std::string printed = file_.written();
  if (printed.size() <= most_bytes) return printed;
  throw Error(fmt::format("the launch printed more than the limit of {} MiB", most_bytes >> 20));
}

}  // namespace shoat
