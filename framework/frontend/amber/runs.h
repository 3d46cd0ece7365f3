#pragma once

#include "frontend/amber/script.h"

namespace shoat::amber {

// The steps of a RUN of `groups` work-groups, on the memory that its buffers have now: a launch,
// and around it the copies for a buffer that was an image before, or the reverse.
std::vector<Step> steps_of_run(const Pipeline& pipeline, const Extent& groups,
                               const Location& location, std::vector<Memory>& memories);

}  // namespace shoat::amber
