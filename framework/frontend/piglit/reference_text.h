#pragma once

// The grammar of a `reference`: OpenCL C's expressions, without casts, swizzles and assignment.

#include "frontend/piglit/words.h"

namespace shoat::piglit {

// A part of an expression, before its names and types are known.
struct Term {
  enum class Kind { number, name, call };

  Location location;
  Kind kind = Kind::call;
  std::string text;  // For an operator, its sign.
  std::vector<Term> operands;
};

struct ReferenceText {
  Term term;
  std::string text;
};

// Takes an expression, which ends with the line or at a word that cannot continue it.
ReferenceText take_reference(Words& words);

}  // namespace shoat::piglit
