#pragma once

// Piglit's own results, as our records.

#include <string>

#include "results/record.h"
#include "results/runs/json_view.h"

namespace shoat {

RunInfo piglit_run_info(const JsonView& document);
TestRecord piglit_record(const std::string& name, const JsonView& test);

}  // namespace shoat
