#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/files.h"

struct archive;
struct gzFile_s;

namespace shoat {

// Reads a file that is plain or compressed with gzip, bzip2, xz or zstd, a piece at a time.
class CompressedFile {
 public:
  explicit CompressedFile(std::string path);
  CompressedFile(const CompressedFile&) = delete;

  // Empty at the end. It is valid until the next call.
  std::string_view next_piece();

  // Throws if there is more than `limit`. The string has room for `spare` bytes more.
  std::string read_rest(std::uint64_t limit = max_file_bytes, std::size_t spare = 0);

 private:
  std::ptrdiff_t read_block(const void** start);
  void require_within(std::uint64_t limit, std::uint64_t size) const;
  std::uint64_t measure_rest(std::uint64_t limit);
  [[noreturn]] void fail() const;

  std::string path_;
  // zlib reads the file and undoes any gzip, whose checksum libarchive would ignore.
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> gzip_;
  std::string block_;
  std::string read_error_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  bool at_end_ = false;
};

}  // namespace shoat
