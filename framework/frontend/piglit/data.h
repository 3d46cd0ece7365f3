#pragma once

#include "frontend/piglit/value_list.h"

namespace shoat::piglit {

// The contents of a buffer or an image, which are written before an image's size is known.
class Data {
 public:
  // Takes them from `words`, up to one of the `keywords`. `seed` is for a plain `random`.
  Data(Words& words, ElementType type, Direction direction, std::uint64_t seed,
       const std::vector<std::string_view>& keywords);

  const ValueText& written() const { return written_; }

  // Throws unless they can fill a buffer of any size.
  void require_any_length() const;

  // Throws unless they are `count` elements of `type`, which may differ in its padding.
  Values finish(const ElementType& type, std::size_t count);

 private:
  RandomScalars take_random(Words& words, std::uint64_t seed) const;
  Sweep take_sweep(Words& words, std::uint64_t seed) const;
  Series take_series(Words& words) const;
  ScalarList take_text_file(Words& words);
  void take_list(Words& words, const std::vector<std::string_view>& keywords);
  void stand_in_for_absent();
  void require_no_struct(Words& words, std::string_view what) const;

  ElementType type_;
  Direction direction_;
  Location start_;
  ValueText written_;
  ScalarSource source_;
  std::optional<std::string> bytes_;  // Of a `file`.
  bool repeats_ = false;
  std::string_view hint_if_short_;
};

}  // namespace shoat::piglit
