#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace shoat::repro {

// The files that a program includes from the disk, as a tree that can be put anywhere.
struct IncludedFiles {
  std::map<std::filesystem::path, std::string> files;
  std::set<std::filesystem::path> folders;  // Those that the options name.
  std::filesystem::path working_folder;
  std::string options;  // With each -I relative to that folder.
};

// Takes every file that a directive may name, whatever its conditions.
IncludedFiles find_included_files(const std::vector<std::string_view>& sources,
                                  const std::string& options);

}  // namespace shoat::repro
