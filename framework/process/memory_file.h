#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "base/files.h"

namespace shoat {

// A file with no name, for output that nobody reads until it is complete.
class MemoryFile {
 public:
  MemoryFile();
  explicit MemoryFile(Descriptor inherited) : file_(std::move(inherited)) {}

  int get() const { return file_.get(); }
  // Writes beyond `size` fail from now on.
  void limit_to(std::size_t size) const;
  // Up to its position.
  std::string written() const;

 private:
  Descriptor file_;
};

// While it lives, all that this process writes to standard output goes here instead. A process
// has at most one.
class StdoutCapture {
 public:
  static constexpr std::size_t most_bytes = std::size_t{16} << 20;

  // Has every capture use `file`, which another process can read if this one dies.
  static void keep_in(MemoryFile file);

  // Ends the present capture, if any, for a process that is about to die. Fit for a signal handler.
  static void pass_on();

  StdoutCapture();
  StdoutCapture(const StdoutCapture&) = delete;
  // Passes it all on, so that logs have it too.
  ~StdoutCapture();

  // Throws if there was more than most_bytes.
  std::string text() const;

 private:
  static inline std::optional<MemoryFile> file_;
  static inline std::atomic<StdoutCapture*> active_ = nullptr;

  const MemoryFile& file_in_use_;
  Descriptor real_output_;
};

}  // namespace shoat
