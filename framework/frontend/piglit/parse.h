#pragma once

// The front end for Piglit's program tests. docs/format.md is the reference.

#include "base/source.h"
#include "plan/plan.h"

namespace shoat::piglit {

// A .cl file. Its header is `config` or, when that is null, the one in its own comment.
Plan parse_source(const SourcePtr& file, const SourcePtr& config = nullptr, double sweep_scale = 1);

// A .bin file. With a null `config` it is a build test.
Plan parse_binary(const BinaryCode& code, const SourcePtr& config, double sweep_scale = 1);

// A .program_test file, which holds its program or names it.
Plan parse_program_test(const SourcePtr& file, double sweep_scale = 1);

// Whether a .cl file has a header. Throws if it has a broken one.
bool has_header(const SourceFile& file);

}  // namespace shoat::piglit
