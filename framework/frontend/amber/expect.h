#pragma once

#include "frontend/amber/buffers.h"

namespace shoat::amber {

// Takes what follows EXPECT, which is at `start`. The test is named after all but its values.
Test take_expect(Tokens& tokens, const Location& start, Buffers& buffers);

}  // namespace shoat::amber
