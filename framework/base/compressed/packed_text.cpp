#include "base/compressed/packed_text.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <memory>

#include "base/diagnostic.h"

namespace shoat {

std::string gzipped_base64(std::string_view text) {
  std::string packed;
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                       archive_write_free);
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  const auto require = [&](la_ssize_t code) {
    if (code < 0)
      throw Error(fmt::format("cannot compress: {}", archive_error_string(writer.get())));
  };
  const auto append = [](archive*, void* to, const void* bytes, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  require(archive_write_add_filter_gzip(writer.get()));
  require(archive_write_add_filter_b64encode(writer.get()));
  require(archive_write_set_format_raw(writer.get()));
  require(archive_write_set_options(writer.get(), "gzip:compression-level=3,gzip:!timestamp"));
  require(archive_write_set_bytes_in_last_block(writer.get(), 1));
  require(archive_write_open(writer.get(), &packed, nullptr, append, nullptr));
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  require(archive_write_header(writer.get(), entry.get()));
  require(archive_write_data(writer.get(), text.data(), text.size()));
  require(archive_write_close(writer.get()));

  // Without the first and last lines, which are uuencode's.
  const std::size_t start = packed.find('\n') + 1;
  return packed.substr(start, packed.rfind("====") - start);
}

}  // namespace shoat
