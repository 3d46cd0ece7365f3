#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "plan/program.h"

namespace shoat::amber {

// Thrown for what is good AmberScript, but has no meaning in OpenCL. The script is then skipped.
struct Unsupported {
  std::string reason;
};

[[noreturn]] void give_up(const Location& location, std::string_view what);

// Reads a script word by word, and line by line. `what` is always the noun for "expected ...".
class Tokens {
 public:
  explicit Tokens(SourcePtr file);

  // Empty at the end of a line.
  std::string_view peek() const { return next_; }
  bool at_line_end() const { return next_.empty(); }
  Location location() const { return {file_, file_->offset_of(next_)}; }
  std::uint32_t line() const { return file_->line_at(file_->offset_of(next_)); }

  std::string_view take();
  bool accept(std::string_view keyword);
  void require(std::string_view keyword);
  // Without its quotes, if it has any.
  std::string take_word(std::string_view what);
  std::string_view take_one_of(const std::vector<std::string_view>& choices, std::string_view what);
  std::uint64_t take_count(std::string_view what);

  void require_line_end() const;
  // Goes on to the next word, on whichever line. Returns false at the end of the file.
  bool find_word();
  // The same, but takes an END and returns false there. `block` is where the block began.
  bool find_word_before_end(const Location& block);
  // The lines after this one, up to their END.
  SourceCode take_text_block(const Location& block);

  [[noreturn]] void fail_expecting(std::string_view what, std::string hint = {}) const;
  [[noreturn]] void give_up(std::string_view what) const;

 private:
  void find_next(const char* from);
  std::string_view rest_from(const char* from) const;

  SourcePtr file_;
  std::string_view next_;
};

}  // namespace shoat::amber
