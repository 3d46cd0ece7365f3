#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/files.h"

namespace shoat {

// A file of lines that only grows. A last line without its newline was torn by a crash or a full
// disk: it is never read, and the next append() replaces it.
class LineFile {
 public:
  struct Span {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
  };

  enum class Access { read, append };

  // Calls `visit` with each line that is already there.
  LineFile(std::string path, Access access,
           const std::function<void(std::string_view, Span)>& visit);

  // The line reaches the file with the next flush().
  Span append(std::string_view line);
  void flush();

  // Waits until all that was flushed is on the disk.
  void sync();

  std::string read(Span span);

 private:
  std::string path_;
  Descriptor file_;
  std::uint64_t size_ = 0;  // With what is not yet flushed.
  std::string unwritten_;
};

}  // namespace shoat
