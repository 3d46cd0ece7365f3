#pragma once

#include <string>

#include "report/summary/verdict.h"
#include "results/json.h"

namespace shoat {

// What tells a page of ours from any other file.
inline constexpr std::string_view html_mark = R"(<meta name="generator" content="shoat">)";

// Writes one self-contained page, and its folder if need be. `comparison` has html_details().
// `site` is null for a page that is no part of one. `comment` is HTML, and comes first.
void write_html_summary(const RunComparison& comparison, const Verdict& verdict,
                        const std::string& path, const Json& site = {},
                        std::string_view comment = {});

}  // namespace shoat
