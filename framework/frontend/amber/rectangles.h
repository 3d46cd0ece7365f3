#pragma once

// The EXPECT that gives a rectangle of pixels one colour.

#include "frontend/amber/buffers.h"
#include "frontend/amber/tolerances.h"

namespace shoat::amber {

// As a run of elements, with `*` for those between its rows.
struct Rectangle {
  std::size_t first = 0;
  std::size_t count = 0;
  ScalarList list;
  std::vector<ToleranceText> tolerances;
  double scale = 1;  // Of the tolerances.
};

// Takes what follows `IDX x`, whose x is at `place`, and adds to the name of `test`.
Rectangle take_rectangle(Tokens& tokens, const Buffer& buffer, const Location& place,
                         std::uint64_t x, Test& test);

// Adds a word of an EXPECT to the name of its test.
inline std::string_view name_it(Test& test, std::string_view word) {
  test.name.append(" ").append(word);
  return word;
}

inline std::uint64_t take_named_count(Tokens& tokens, Test& test, std::string_view what) {
  name_it(test, tokens.peek());
  return tokens.take_count(what);
}

}  // namespace shoat::amber
