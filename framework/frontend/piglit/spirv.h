#pragma once

#include <string>

#include "plan/program.h"

namespace shoat::piglit {

// The newest that assembly can be given.
inline constexpr Version newest_spirv{1, 6};

SpirvCode assemble_spirv(const SourceCode& assembly, Version version);

// Throws, at `location`, unless `bytes` start as a module does.
SpirvCode read_spirv(std::string bytes, const Location& location);

}  // namespace shoat::piglit
