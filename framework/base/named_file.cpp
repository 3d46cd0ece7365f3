#include "base/named_file.h"

#include <filesystem>

#include "base/allowance.h"
#include "base/files.h"

namespace shoat {
namespace {

template <class Read>
auto read_named(const NamedFile& file, Read read) {
  const auto path = std::filesystem::path(file.location.file->path()).parent_path() / file.name;
  std::error_code left_to_read;
  if (const auto size = std::filesystem::file_size(path, left_to_read); size <= max_file_bytes)
    count_named_bytes(file.location, size);
  try {
    return read(path);
  } catch (const Error& error) {
    throw Error(file.location.place(), error.what(), "the path starts at the folder of this file");
  }
}

}  // namespace

std::string NamedFile::read_bytes() const {
  return read_named(*this, [](const std::string& path) { return read_file(path); });
}

SourcePtr NamedFile::read_text() const { return read_named(*this, SourceFile::read); }

}  // namespace shoat
