#pragma once

// The values of the simpler keys. Each of these takes one from `words`, or throws.

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

// Sizes for unused dimensions may be left out, and are then zero.
Extent take_extent(Words& words);
std::optional<Extent> take_extent_or_null(Words& words);
std::uint32_t take_dimensions(Words& words);
KernelName take_kernel_name(Words& words);
double take_seconds(Words& words);

// Zero stands for no limit.
std::optional<Version> take_language_version(Words& words);
Pattern take_pattern(Words& words);
// A second line adds to the first: dropping a requirement would run a test where it cannot pass.
void take_names(Words& words, std::vector<std::string>& names, std::string_view prefix = {});

void take_program_file(Words& words, ProgramKeys& keys, CodeKind kind);
void take_file_names(Words& words, std::vector<NamedFile>& files);
void take_language(Words& words, ProgramKeys& keys);
void take_spirv_version(Words& words, ProgramKeys& keys);
void take_spec_constant(Words& words, ProgramKeys& keys);

}  // namespace shoat::piglit
