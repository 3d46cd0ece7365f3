#pragma once

#include "repro/c_file.h"
#include "repro/subject.h"

namespace shoat::repro {

// The statements that build one of the subject's programs into `variable`, and check the build.
std::string build_statements(CFile& file, const Subject& subject, std::size_t program,
                             const std::string& variable);

// Those that then load the programs' binaries in a new context, if the subject takes that path.
std::string reload_statements(const Subject& subject,
                              const std::map<std::size_t, std::string>& variables);

// The statement that calls a function with `body`, which must fail with one of `codes`.
std::string expecting_errors(CFile& file, std::string_view name, std::string_view body,
                             const std::vector<std::int32_t>& codes);

}  // namespace shoat::repro
