#pragma once

#include <memory>
#include <string>
#include <string_view>

struct archive;

namespace shoat {

// Reads a file that is plain or compressed with gzip, bzip2, xz or zstd, a piece at a time.
class CompressedFile {
 public:
  explicit CompressedFile(std::string path);

  // Empty at the end. It is valid until the next call.
  std::string_view next_piece();

  // Throws if there is more than max_file_bytes.
  std::string read_rest();

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  bool at_end_ = false;
};

}  // namespace shoat
