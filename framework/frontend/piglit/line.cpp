#include "frontend/piglit/line.h"

#include "base/text.h"

namespace shoat::piglit {
namespace {

std::string_view without_comment(std::string_view line) {
  line = line.substr(0, line.find('#'));
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

}  // namespace

Line::Line(SourcePtr file, std::string_view& rest)
    : file_(std::move(file)), first_number_(file_->line_at(file_->offset_of(rest))) {
  for (bool continued = true; continued;) {
    const std::string_view physical = take_line(rest);
    file_->require_text(physical);
    pieces_.push_back({static_cast<std::uint32_t>(joined_.size()),
                       static_cast<std::uint32_t>(file_->offset_of(physical))});
    text_ = without_comment(physical);
    continued = text_.ends_with('\\');
    if (continued) text_.remove_suffix(1);
    if (continued || pieces_.size() > 1) text_ = joined_.append(text_);
  }
}

std::string_view Line::piece(std::size_t index) const {
  const std::size_t end = index + 1 < pieces_.size() ? pieces_[index + 1].in_text : text_.size();
  return text_.substr(0, end).substr(pieces_[index].in_text);
}

std::size_t Line::piece_of(std::string_view part) const {
  const auto offset = static_cast<std::size_t>(part.data() - text_.data());
  if (pieces_[last_piece_].in_text > offset) last_piece_ = 0;
  while (last_piece_ + 1 < pieces_.size() && pieces_[last_piece_ + 1].in_text <= offset) {
    ++last_piece_;
  }
  return last_piece_;
}

Location Line::location_of(std::string_view part) const {
  const Piece piece = pieces_[piece_of(part)];
  return {file_,
          piece.in_file + static_cast<std::size_t>(part.data() - text_.data()) - piece.in_text};
}

std::uint32_t Line::number_of(std::string_view part) const {
  return first_number_ + static_cast<std::uint32_t>(piece_of(part));
}

void Line::fail(std::string_view part, std::string message, std::string hint) const {
  throw Error(location_of(part).place(), std::move(message), std::move(hint));
}

}  // namespace shoat::piglit
