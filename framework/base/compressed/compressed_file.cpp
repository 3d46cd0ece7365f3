#include "base/compressed/compressed_file.h"

#include <archive.h>
#include <fcntl.h>
#include <fmt/core.h>

#include <filesystem>

#include "base/diagnostic.h"
#include "base/files.h"

namespace shoat {

CompressedFile::CompressedFile(std::string path)
    : path_(std::move(path)), archive_(archive_read_new(), archive_read_free) {
  // libarchive's message for a file that cannot be opened leaves out the reason.
  open_file(path_, O_RDONLY | O_NONBLOCK);
  for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd,
                             archive_read_support_format_raw, archive_read_support_format_empty}) {
    support(archive_.get());
  }
  constexpr std::size_t block_size = std::size_t{256} << 10;
  if (archive_read_open_filename(archive_.get(), path_.c_str(), block_size) != ARCHIVE_OK) fail();
  archive_entry* entry = nullptr;
  const int code = archive_read_next_header(archive_.get(), &entry);
  at_end_ = code == ARCHIVE_EOF;
  if (code != ARCHIVE_OK && !at_end_) fail();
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
  if (const auto size = std::filesystem::file_size(path_, not_regular); size <= limit)
    text.reserve(size + spare);
  for (std::string_view piece; !(piece = next_piece()).empty();) {
    if (text.size() + piece.size() > limit) {
      throw Error(Place{path_}, fmt::format("this is over the limit of {} GiB for such a file",
                                            (limit + 1) >> 30));
    }
    text += piece;
  }
  text.reserve(text.size() + spare);
  return text;
}

void CompressedFile::fail() const {
  const char* reason = archive_error_string(archive_.get());
  throw Error(Place{path_}, fmt::format("cannot read this file: {}",
                                        reason != nullptr ? reason : "it is cut short"));
}

}  // namespace shoat
