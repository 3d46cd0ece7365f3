#include "frontend/amber/png_file.h"

#include <fmt/core.h>
#include <png.h>

#include <memory>

#include "base/allowance.h"
#include "base/files.h"

namespace shoat::amber {

Pixels read_png(const NamedFile& file) {
  const std::string bytes = file.read_bytes();
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, png_image_free);
  const auto require = [&](int succeeded) {
    if (succeeded == 0)
      throw Error(file.location.place(),
                  fmt::format("cannot read this PNG file: {}", +image.message));
  };
  require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  image.format = PNG_FORMAT_RGBA;
  const std::uint64_t size = std::uint64_t{4} * image.width * image.height;
  if (size > max_file_bytes)
    throw Error(file.location.place(),
                fmt::format("this picture is over the limit of {} GiB", max_file_bytes >> 30));
  // Deflate packs 1,032 bytes into one at best, and a pixel of one bit becomes four bytes.
  if (size > std::uint64_t{1032} * 32 * bytes.size())
    throw Error(file.location.place(), "cannot read this PNG file: it is cut short");
  count_named_bytes(file.location, size);
  Pixels pixels{image.width, image.height, std::string(size, '\0')};
  require(png_image_finish_read(&image, nullptr, pixels.rgba.data(), 0, nullptr));
  return pixels;
}

}  // namespace shoat::amber
