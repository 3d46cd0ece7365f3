#pragma once

// Filling in a file's expected values from what a trusted device does.

#include <string>
#include <vector>

#include "frontend/load.h"
#include "record/sightings.h"

namespace shoat::recording {

struct Recording {
  std::string text;  // Of the file with the header, without its byte order mark.
  // "FILE:LINE: ...", with the lines of `text`.
  std::vector<std::string> remarks;
  std::size_t changed_lines = 0;
  bool is_complete = true;  // No line was refused or is still blank, and no test fails.
};

// `header` is the file at `path`, or that of -config. With `subtests`, only their sections are run.
// Throws if nothing can be recorded, or if what was recorded then fails.
Recording record_file(const std::string& path, const SourcePtr& header, LoadOptions options,
                      const std::vector<Pattern>& subtests, const RunPlan& run);

}  // namespace shoat::recording
