#pragma once

// Where the sections of a header start and end.

#include "frontend/piglit/matrix.h"

namespace shoat::piglit {

const std::vector<std::string_view>& section_names();

// The name in a `[name]` line.
std::optional<std::string_view> section_name(std::string_view line);

// The NAME of a `[file NAME]` section, with any quotes.
std::optional<std::string_view> file_section_name(std::string_view name);

// Removes the text of a program, which is no part of the grammar, up to the next section.
std::string_view take_program_text(std::string_view& rest);

// A stray backslash after a name or options would make the next key part of them.
void require_no_swallowed_line(const Line& line);

// The key of a `key: value` line.
std::string_view key_of(const Line& line);

// Reads the `matrix` keys of the section that starts `rest`, and returns that section's lines with
// those of its launches.
std::string_view read_matrix(const SourcePtr& file, std::string_view rest, Matrix& matrix);

}  // namespace shoat::piglit
