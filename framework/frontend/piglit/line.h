#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace shoat::piglit {

// One logical line of a header: no comment, and joined to the next after a final backslash.
class Line {
 public:
  // Removes the line from `rest`, a view into `file`.
  Line(SourcePtr file, std::string_view& rest);
  Line(const Line&) = delete;

  std::string_view text() const { return text_; }

  struct Replacement {
    std::string_view part;  // A view into text().
    std::string_view text;
  };

  // Changes text(), once, while each place in it still leads to the file. They come in order.
  void replace(const std::vector<Replacement>& replacements);

  // What each physical line added to the text, before any replacement.
  std::size_t piece_count() const { return pieces_.size(); }
  std::string_view piece(std::size_t index) const;

  // In each of these, `part` is a view into text().
  Location location_of(std::string_view part) const;
  std::uint32_t number_of(std::string_view part) const;
  [[noreturn]] void fail(std::string_view part, std::string message, std::string hint = {}) const;

 private:
  // The start of a physical line.
  struct Piece {
    std::uint32_t in_text;
    std::uint32_t in_file;
  };

  // Where a replacement lies in the new text, and where what it replaced lay in the old.
  struct Shift {
    std::size_t start;
    std::size_t end;
    std::size_t old_start;
    std::size_t old_end;
  };

  std::size_t written_offset(std::string_view part) const;
  std::size_t piece_of(std::size_t offset) const;

  SourcePtr file_;
  std::uint32_t first_number_;
  std::string_view text_;
  std::string joined_;  // Holds the text when it comes from several lines.
  std::vector<Piece> pieces_;
  std::vector<Shift> shifts_;
  mutable std::size_t last_piece_ = 0;  // Words are asked about nearly in order.
};

}  // namespace shoat::piglit
