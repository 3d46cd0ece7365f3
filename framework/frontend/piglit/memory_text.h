#pragma once

#include <optional>

#include "frontend/piglit/reference_text.h"
#include "frontend/piglit/value_list.h"

namespace shoat::piglit {

// A buffer or an image, as one line describes it.
struct MemoryText {
  ElementType type;
  std::size_t count = 1;
  std::optional<ImageShape> image;
  std::optional<Values> values;            // Only a declaration may have none.
  std::optional<ReferenceText> reference;  // In place of the values.
  std::optional<Tolerance> tolerance;
  ValueText written;
  Location open_count;  // Of the brackets in `TYPE[]`, which gets its count with the launch's size.

  std::size_t size() const { return count * type.size(); }
};

// What a line does with its memory.
struct MemoryUse {
  Direction direction = Direction::in;
  std::uint64_t seed = 0;  // For a plain `random`.
  bool may_be_empty = false;
};

// `TYPE[count]`, with no more than a buffer may have, or `TYPE[]`.
MemoryText take_array(Words& words, const Structs& structs);

// Each takes the rest of the line: a buffer's data and tolerance, or all of an image.
void take_contents(Words& words, MemoryUse use, MemoryText& memory);
MemoryText take_image(Words& words, MemoryUse use);

}  // namespace shoat::piglit
