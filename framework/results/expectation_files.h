#pragma once

#include <string>
#include <vector>

#include "base/source.h"
#include "results/expectations.h"

namespace shoat {

// Each adds the lines of a file to a list, or throws an Error that points into the file.
void parse_baseline(const SourceFile& file, std::vector<BaselineLine>& lines);
void parse_patterns(const SourceFile& file, std::vector<std::string>& patterns);

// The line of failures.csv for `surprise`, which a baseline accepts.
std::string baseline_line(const std::string& test, const Surprise& surprise);

}  // namespace shoat
