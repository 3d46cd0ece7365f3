#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include <filesystem>

#include "base/diagnostic.h"

namespace shoat {

Descriptor::Descriptor(int number) : number_(number) {
  if (number < 0 || number > STDERR_FILENO) return;
  number_ = fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(number);
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor open_file(const std::string& path, int flags) {
  Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666));
  if (!file) throw_system_error(fmt::format("cannot open '{}'", path));
  return file;
}

void create_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error)
    throw Error(fmt::format("cannot create the folder {}: {}", in_quotes(path), error.message()));
}

void sync_folder_of(const std::string& path) {
  fsync(open_file(std::filesystem::absolute(path).parent_path(), O_RDONLY).get());
}

std::string read_file(const std::string& path, std::uint64_t limit) {
  // Without O_NONBLOCK, opening a FIFO would wait for a writer.
  const Descriptor file = open_file(path, O_RDONLY | O_NONBLOCK);
  struct stat status {};
  if (fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) {
    throw Error(fmt::format("'{}' is not a regular file", path));
  }
  const auto size = static_cast<std::uint64_t>(status.st_size);
  if (size > limit) {
    throw Error(fmt::format("'{}' has {} bytes, over the limit of {} GiB for a file", path, size,
                            limit >> 30));
  }
  std::string bytes(size, '\0');
  for (std::size_t filled = 0; filled < bytes.size();) {
    const ssize_t count = read(file.get(), bytes.data() + filled, bytes.size() - filled);
    if (count < 0) throw_system_error(fmt::format("cannot read '{}'", path));
    if (count == 0) bytes.resize(filled);
    filled += static_cast<std::size_t>(count);
  }
  return bytes;
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd writable{.fd = descriptor, .events = POLLOUT};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      throw_system_error(fmt::format("cannot write to {}", name));
    }
  }
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (text.starts_with(mark)) text.remove_prefix(mark.size());
  return text;
}

}  // namespace shoat
