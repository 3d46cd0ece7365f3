#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace shoat {

struct FoundFile {
  std::string absolute_path;
  std::size_t depth = 1;  // How many parts of the path lie below the PATH that led to it.
};

// Names each file after the parts below its PATH, as Piglit does: "program@execute@add". Files
// that would share a name get their extension, or else more of their path, for as long as that
// helps.
std::vector<std::string> name_files(const std::vector<FoundFile>& files);

}  // namespace shoat
