#pragma once

#include <string>
#include <vector>

#include "plan/plan.h"

namespace shoat::clspv {

// A command line of clspv, sorted into what an OpenCL driver takes and what it does not.
struct Options {
  std::vector<std::string> standard;  // With one dash, and without -cl-std.
  std::string language = "CL1.2";     // The value of -cl-std.
  std::vector<std::string> dropped;

  // The same for all that give a driver the same work.
  std::string build_key() const;
  // The value of a dropped `-name=value`, which is empty for a plain `-name`.
  std::optional<std::string> dropped_value(std::string_view name) const;
};

Options sort_options(const std::vector<std::string>& words);

// `source`, to be built as clspv would have, with what it needs of a device.
// Throws, at `location`, if -cl-std names no language.
Program make_program(const SourceCode& source, const Options& options, const Location& location);

// A note for the results that lists these options. Empty if there are none.
std::string note_on_dropped(const std::vector<std::string>& dropped);

}  // namespace shoat::clspv
