#pragma once

#include "frontend/piglit/matrix.h"

namespace shoat::piglit {

// What the passes over one header share. There is one for each combination of [config].
struct Passes {
  SourcePtr file;
  std::string_view text;
  double sweep_scale = 1;
  bool may_have_matrix = text.find("matrix") != text.npos;
  Matrix matrix = Matrix();  // Of [config], which the first pass finds.
  std::size_t tests = 0;
  std::set<std::pair<std::size_t, std::string>> names;  // Each with the offset of its section.
  std::string test_selection;                           // Of the [test] that is being read.

  // Throws for a name that its section already has, or for one subtest too many.
  void add_subtest(const std::string& name, const Location& section);
  // Says in an error's message which combination was being read.
  void add_combination(std::string& message) const;
};

}  // namespace shoat::piglit
