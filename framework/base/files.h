#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace shoat {

// The largest test file, program source or program binary.
inline constexpr std::uint64_t max_file_bytes = std::uint64_t{1} << 30;

// Owns a file descriptor. It never has the number of a standard stream that was closed, or what
// is printed would land in it.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

// open(2) with O_CLOEXEC.
Descriptor open_file(const std::string& path, int flags);

// With its parents, unless it is there.
void create_folder(const std::string& path);

// Waits until the names that were made or removed beside `path` are on the disk.
void sync_folder_of(const std::string& path);

// The bytes of a regular file. A larger one than `limit` is refused before any is read.
std::string read_file(const std::string& path, std::uint64_t limit = max_file_bytes);

// `name` is what an error calls the descriptor.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

// `text` without the byte order mark that Windows editors put first.
std::string_view without_byte_order_mark(std::string_view text);

}  // namespace shoat
