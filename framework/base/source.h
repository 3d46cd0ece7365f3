#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace shoat {

// The text of a user's file, without a byte order mark.
class SourceFile {
 public:
  SourceFile(std::string path, std::string bytes);

  static std::shared_ptr<const SourceFile> read(const std::string& path);

  const std::string& path() const { return path_; }
  std::string_view text() const { return text_; }

  // The offset of a view into text().
  std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }

  // The number, from 1, of the line that holds `offset`.
  std::uint32_t line_at(std::size_t offset) const;
  Place place_at(std::size_t offset) const;

  // These lines, for a report to show. Long ones are shortened, and so are many.
  std::string listing(std::uint32_t first_line, std::uint32_t last_line) const;

  // Throws unless `part`, a view into text(), could be text. A NUL would end a program early in
  // many drivers, and is how UTF-16 shows.
  void require_text(std::string_view part) const;

  // What loading this file has taken so far. Only allowance.h uses it.
  struct Spent {
    std::uint64_t on_expansion = 0;
    std::uint64_t on_named_files = 0;
  };
  Spent& spent() const { return spent_; }

 private:
  std::string path_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
  bool has_nul_;
  mutable Spent spent_;
};

using SourcePtr = std::shared_ptr<const SourceFile>;

// A position in a source file, cheap to keep until a message needs it.
struct Location {
  SourcePtr file;
  std::size_t offset = 0;

  std::uint32_t line() const { return file ? file->line_at(offset) : 0; }
  Place place() const { return file ? file->place_at(offset) : Place{}; }
};

// Returns what `action` returns. An Error from it that has no place gets `location`.
template <class Action>
auto at_location(const Location& location, Action action) {
  try {
    return action();
  } catch (Error& error) {
    error.diagnostic() = diagnose(error, location.place());
    throw;
  }
}

}  // namespace shoat
