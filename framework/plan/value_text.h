#pragma once

#include "base/source.h"

namespace shoat {

// Where and how a file writes expected values, so that --record can write others there.
struct ValueText {
  enum class Form {
    fixed,     // They are not for recording: a bound, a colour, a fact of reflection.
    absent,    // Nothing, or one `?` for them all.
    list,      // One word for each, perhaps after `repeat`.
    computed,  // `series` or `random`.
    file,
  };

  Form form = Form::fixed;
  Location start;
  std::size_t end = 0;      // An offset into the same file.
  bool has_blank = false;   // Some are yet to be recorded, and stand as zeros until then.
  bool any_length = false;  // They fill a `TYPE[]`, which a plain list cannot.
  bool is_amber = false;    // There is neither `repeat` nor `*`.

  std::string_view text() const {
    return start.file->text().substr(start.offset, end - start.offset);
  }
};

}  // namespace shoat
