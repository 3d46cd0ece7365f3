#include "record/edits.h"

#include <fmt/core.h>

#include <utility>

#include "base/text.h"

namespace shoat::recording {
namespace {

// In bytes, so with those of a no-break space.
constexpr std::string_view gaps = " \t\v\f\r\n,{}\\#\xc2\xa0";

// That of the line with `offset`, or for a last line with none, of the one before.
std::string_view line_end_near(std::string_view text, std::size_t offset) {
  std::size_t end = text.find_first_of("\r\n", offset);
  if (end == text.npos) end = text.find_first_of("\r\n");
  if (end == text.npos) return "\n";
  return text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1);
}

// A `{` among the values takes its `}` along.
std::size_t end_of_braces(const ValueText& written) {
  const std::string_view file = written.start.file->text();
  auto open = std::ranges::count(written.text(), '{') - std::ranges::count(written.text(), '}');
  std::size_t end = written.end;
  for (; open > 0; --open) {
    const std::size_t next = file.find_first_not_of(" \t,", end);
    if (next == file.npos || file[next] != '}') break;
    end = next + 1;
  }
  return end;
}

// Lays words out from some place in a line.
class Filler {
 public:
  explicit Filler(const Location& start) {
    constexpr std::size_t deepest_alignment = 40;
    const std::string_view file = start.file->text();
    const std::string_view before = file.substr(0, start.offset);
    const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
    needs_space_ = !line.empty() && !is_space(line.back()) && line.back() != '{';
    column_ = line.size();
    const std::size_t first = column_ + (needs_space_ ? 1 : 0);
    indent_ = first <= deepest_alignment ? first : line.find_first_not_of(" \t") + 4;
    line_end_ = line_end_near(file, start.offset);
  }

  void add(std::string_view item) {
    constexpr std::size_t width = 100 - std::string_view(" \\").size();
    if (column_ > indent_ && column_ + 1 + item.size() > width) break_line("");
    put(item);
  }

  void break_line(std::string_view comment) {
    put("\\");
    if (!comment.empty()) put(comment);
    text_.append(line_end_).append(indent_, ' ');
    column_ = indent_;
    needs_space_ = false;
  }

  const std::string& text() const { return text_; }

 private:
  void put(std::string_view word) {
    if (std::exchange(needs_space_, true)) {
      text_ += ' ';
      ++column_;
    }
    text_ += word;
    column_ += word.size();
  }

  std::string text_;
  std::string_view line_end_;
  std::size_t column_;
  std::size_t indent_;
  bool needs_space_;
};

}  // namespace

void refuse_disagreement(bool within_one_test, std::string_view what) {
  throw Refusal{within_one_test
                    ? fmt::format("{} differs from one run or round to the next, or depends on "
                                  "memory that was never set",
                                  what)
                    : fmt::format("the combinations of its matrix disagree on {}", what)};
}

std::vector<std::string_view> words_in(const ValueText& written) {
  std::vector<std::string_view> words;
  for (std::string_view rest = written.text(); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(gaps));
    if (!word.empty()) words.push_back(word);
    if (rest.starts_with('#')) {
      take_line(rest);
    } else {
      rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
  }
  return words;
}

void require_literal(const ValueText& written) {
  const std::string_view rest = written.start.file->text().substr(written.start.offset);
  // The text of a value that ends in a variable ends just after the `$`.
  std::string_view lines = rest.substr(0, written.text().size() + 1);
  while (!lines.empty()) {
    const std::string_view line = take_line(lines);
    if (line.find("${") < line.find('#')) throw Refusal{"its values come from a matrix"};
  }
}

Edit replace_with(const ValueText& written, const std::vector<std::string>& items) {
  Filler filler(written.start);
  for (std::string_view rest = written.text(); !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (line.find('#') != line.npos) filler.break_line(line.substr(line.find('#')));
  }
  for (const std::string& item : items) filler.add(item);
  Edit edit{written.start.offset, end_of_braces(written), filler.text()};
  // Where there was nothing, a tolerance or a comment may start at once.
  const std::string_view after = written.start.file->text().substr(edit.end, 1);
  if (edit.start == edit.end && !after.empty() && !is_space(after[0])) edit.text += ' ';
  return edit;
}

std::string edited(std::string_view text, const std::vector<Edit>& edits) {
  std::string result;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    result.append(text.substr(copied, edit.start - copied)).append(edit.text);
    copied = edit.end;
  }
  return result.append(text.substr(copied));
}

std::size_t offset_after(const std::vector<Edit>& edits, std::size_t offset) {
  std::size_t moved = offset;
  for (const Edit& edit : edits) {
    if (edit.start >= offset) break;
    moved = moved + edit.text.size() - (edit.end - edit.start);
  }
  return moved;
}

}  // namespace shoat::recording
