#pragma once

#include <string>

#include "base/files.h"

namespace shoat {

// A file with no name, for output that nobody reads until it is complete.
class MemoryFile {
 public:
  MemoryFile();

  int get() const { return file_.get(); }
  // Writes beyond `size` fail from now on.
  void limit_to(std::size_t size) const;
  // Up to its position.
  std::string written() const;

 private:
  Descriptor file_;
};

// While it lives, all that this process writes to standard output goes here instead.
class StdoutCapture {
 public:
  static constexpr std::size_t most_bytes = std::size_t{16} << 20;

  StdoutCapture();
  StdoutCapture(const StdoutCapture&) = delete;
  // Passes it all on, so that logs have it too.
  ~StdoutCapture();

  // Throws if there was more than most_bytes.
  std::string text() const;

 private:
  MemoryFile file_;
  Descriptor real_output_;
};

}  // namespace shoat
