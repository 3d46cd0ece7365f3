#pragma once

// The data of the page's first screen. report/page/README.md describes it.

#include <string>

#include "report/summary/verdict.h"
#include "results/json.h"

namespace shoat {

Json run_json(const ComparedRun& run);
Json timeline_json(const RunComparison& comparison);
std::string summary_json(const RunComparison& comparison, const Verdict& verdict, const Json& site);

}  // namespace shoat
