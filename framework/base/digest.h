#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace shoat {

// FNV-1a over a sequence of texts. Unlike std::hash, it is the same on every machine.
class Digest {
 public:
  Digest& add(std::string_view text) {
    for (const unsigned char byte : text) mix(byte);
    mix(text.size());
    return *this;
  }

  std::uint64_t value() const { return value_; }
  std::string hex() const { return fmt::format("{:016x}", value_); }

 private:
  void mix(std::uint64_t unit) { value_ = (value_ ^ unit) * 0x100000001b3; }

  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace shoat
