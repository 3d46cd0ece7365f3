#pragma once

// Included once by each fuzzer, which defines fuzz(). Only an Error may come out of that.

#include <cstdint>
#include <string_view>

#include "base/diagnostic.h"

namespace shoat {
void fuzz(std::string_view input);
}

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  try {
    shoat::fuzz({reinterpret_cast<const char*>(bytes), size});
  } catch (const shoat::Error& error) {
    shoat::render(error.diagnostic());
  }
  return 0;
}
