#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace shoat {

// Text of any length in bounded memory: its head, its tail, and a count of what fell between.
class CappedLog {
 public:
  static constexpr std::size_t kept_at_each_end = std::size_t{32} << 10;

  CappedLog() = default;
  explicit CappedLog(std::string_view text) { append(text); }

  void append(std::string_view text);

  // Valid UTF-8.
  std::string text() const;

 private:
  std::string head_;
  std::string tail_;  // Up to twice what is kept, so that it is rarely moved.
  std::uint64_t total_ = 0;
};

}  // namespace shoat
