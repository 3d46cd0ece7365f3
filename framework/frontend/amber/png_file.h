#pragma once

#include <string>

#include "base/named_file.h"

namespace shoat::amber {

struct Pixels {
  std::size_t width = 0;
  std::size_t height = 0;
  std::string rgba;
};

Pixels read_png(const NamedFile& file);

}  // namespace shoat::amber
