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

void Line::replace(const std::vector<Replacement>& replacements) {
  if (replacements.empty()) return;
  std::string replaced;
  std::size_t copied = 0;
  for (const auto& [part, text] : replacements) {
    const auto start = static_cast<std::size_t>(part.data() - text_.data());
    replaced.append(text_.substr(copied, start - copied)).append(text);
    copied = start + part.size();
    shifts_.push_back({replaced.size() - text.size(), replaced.size(), start, copied});
  }
  joined_ = std::move(replaced.append(text_.substr(copied)));
  text_ = joined_;
}

std::size_t Line::written_offset(std::string_view part) const {
  const auto offset = static_cast<std::size_t>(part.data() - text_.data());
  const auto after = std::ranges::upper_bound(shifts_, offset, {}, &Shift::start);
  if (after == shifts_.begin()) return offset;
  const Shift& shift = *std::prev(after);
  return offset < shift.end ? shift.old_start : shift.old_end + (offset - shift.end);
}

std::size_t Line::piece_of(std::size_t offset) const {
  while (pieces_[last_piece_].in_text > offset) --last_piece_;
  while (last_piece_ + 1 < pieces_.size() && pieces_[last_piece_ + 1].in_text <= offset) {
    ++last_piece_;
  }
  return last_piece_;
}

Location Line::location_of(std::string_view part) const {
  const std::size_t offset = written_offset(part);
  const Piece piece = pieces_[piece_of(offset)];
  return {file_, piece.in_file + offset - piece.in_text};
}

std::uint32_t Line::number_of(std::string_view part) const {
  return first_number_ + static_cast<std::uint32_t>(piece_of(written_offset(part)));
}

void Line::fail(std::string_view part, std::string message, std::string hint) const {
  throw Error(location_of(part).place(), std::move(message), std::move(hint));
}

}  // namespace shoat::piglit
