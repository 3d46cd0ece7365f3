#pragma once

#include <string>
#include <string_view>

#include "base/files.h"

namespace shoat {

// A file that appears whole or not at all, even if the machine goes down.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  ~AtomicFile();

  void append(std::string_view text);
  // Does all that needs room on the disk, for files that are to appear together.
  void prepare();
  void commit();

  // Where the text is until commit().
  static std::string draft_path(const std::string& path) { return path + ".shoat-draft"; }

 private:
  void flush();

  std::string path_;
  Descriptor draft_;
  std::string unwritten_;
};

}  // namespace shoat
