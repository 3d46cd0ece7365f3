#pragma once

#include <span>

#include "reference/reference.h"
#include "results/result.h"

namespace shoat {

struct ReferenceFindings {
  std::optional<Mismatch> mismatch;
  std::optional<Accuracy> accuracy;  // For a floating result.
};

// Holds `actual`, the bytes of `memory`, against `reference`. `poisoned` says that the memory
// started with the reference's poison. Throws if no result is defined.
ReferenceFindings measure(reference::Reference& reference, const Memory& memory,
                          std::span<const std::byte> actual, bool poisoned);

}  // namespace shoat
