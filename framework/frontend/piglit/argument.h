#pragma once

#include <optional>

#include "frontend/piglit/words.h"
#include "plan/plan.h"

namespace shoat::piglit {

enum class Direction { in, out };

// A buffer or an image, as one `arg_in` or `arg_out` line describes it.
struct MemoryArgument {
  Values values;
  std::optional<ImageShape> image;
  Tolerance tolerance;
};

struct ArgumentLine {
  Location location;
  std::uint32_t index = 0;
  std::variant<NullValue, Values, MemoryArgument, Sampler> value;
};

// An output is always a MemoryArgument whose values are listed.
ArgumentLine parse_argument(Words& words, Direction direction);

}  // namespace shoat::piglit
