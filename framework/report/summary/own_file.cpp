#include "report/summary/own_file.h"

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

bool is_ours(const std::string& path, std::string_view mark) {
  std::error_code error;
  if (!is_regular_file(std::filesystem::symlink_status(path, error))) return false;
  std::array<char, 512> head{};
  std::ifstream(path).read(head.data(), head.size() - 1);
  return std::string_view(head.data()).find(mark) != std::string_view::npos;
}

void require_free_or_ours(const std::string& path, std::string_view mark) {
  std::error_code error;
  if (!exists(std::filesystem::symlink_status(path, error)) || is_ours(path, mark)) return;
  throw Error(fmt::format("{} is not a report of Shoat's, and stays as it is", in_quotes(path)),
              "choose another folder, or move that file away");
}

}  // namespace shoat
