#include "base/compressed/compressed_file.h"

#include <archive.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <zlib.h>

#include <cerrno>
#include <filesystem>

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/text.h"

namespace shoat {

CompressedFile::CompressedFile(std::string path)
    : path_(std::move(path)),
      gzip_(gzopen(path_.c_str(), "rbe"), gzclose),
      archive_(archive_read_new(), archive_read_free) {
  if (!gzip_) throw_system_error("cannot open " + in_quotes(path_));
  constexpr std::size_t block_size = std::size_t{256} << 10;
  block_.resize(block_size);
  gzbuffer(gzip_.get(), block_size / 4);
  for (const auto support : {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                             archive_read_support_filter_zstd, archive_read_support_format_raw,
                             archive_read_support_format_empty}) {
    support(archive_.get());
  }
  const auto read = [](archive* /*reader*/, void* self, const void** start) -> la_ssize_t {
    return static_cast<CompressedFile*>(self)->read_block(start);
  };
  if (archive_read_open(archive_.get(), this, nullptr, read, nullptr) != ARCHIVE_OK) fail();
  archive_entry* entry = nullptr;
  const int code = archive_read_next_header(archive_.get(), &entry);
  at_end_ = code == ARCHIVE_EOF;
  if (code != ARCHIVE_OK && !at_end_) fail();
}

std::ptrdiff_t CompressedFile::read_block(const void** start) {
  *start = block_.data();
  const int count = gzread(gzip_.get(), block_.data(), static_cast<unsigned>(block_.size()));
  int code = Z_OK;
  gzerror(gzip_.get(), &code);
  if (code == Z_OK) return count;
  read_error_ = code == Z_ERRNO       ? std::generic_category().message(errno)
                : code == Z_BUF_ERROR ? "it is cut short"
                                      : "it is damaged";
  return -1;
}

std::string_view CompressedFile::next_piece() {
  const void* start = nullptr;
  std::size_t size = 0;
  while (size == 0 && !at_end_) {
    la_int64_t offset = 0;
    const int code = archive_read_data_block(archive_.get(), &start, &size, &offset);
    at_end_ = code == ARCHIVE_EOF;
    if (code != ARCHIVE_OK && !at_end_) fail();
  }
  return {static_cast<const char*>(start), size};
}

std::string CompressedFile::read_rest(std::uint64_t limit, std::size_t spare) {
  std::string text;
  std::error_code not_regular;
  const std::uint64_t stored = std::filesystem::file_size(path_, not_regular);
  if (!not_regular) {
    require_within(limit, stored);
    text.reserve(stored + spare);
  }
  // A small file can unpack to any size, so past this it is measured before more is kept.
  constexpr std::size_t most_unmeasured = std::size_t{128} << 20;
  for (std::string_view piece; !(piece = next_piece()).empty(); text += piece) {
    const std::size_t size = text.size() + piece.size();
    require_within(limit, size);
    if (size > std::max(text.capacity(), most_unmeasured) && !not_regular)
      text.reserve(CompressedFile(path_).measure_rest(limit) + spare);
  }
  text.reserve(text.size() + spare);
  return text;
}

std::uint64_t CompressedFile::measure_rest(std::uint64_t limit) {
  std::uint64_t size = 0;
  for (std::string_view piece; !(piece = next_piece()).empty();)
    require_within(limit, size += piece.size());
  return size;
}

void CompressedFile::require_within(std::uint64_t limit, std::uint64_t size) const {
  if (size <= limit) return;
  throw Error(Place{path_},
              fmt::format("this is over the limit of {} GiB for such a file", (limit + 1) >> 30));
}

void CompressedFile::fail() const {
  const char* reason = archive_error_string(archive_.get());
  throw Error(Place{path_}, "cannot read this file: " + (!read_error_.empty() ? read_error_
                                                         : reason != nullptr  ? reason
                                                                              : "it is cut short"));
}

}  // namespace shoat
