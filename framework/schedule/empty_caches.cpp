#include "schedule/empty_caches.h"

#include <fmt/core.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <array>

#include "base/environment.h"
#include "base/files.h"
#include "base/text.h"

namespace shoat {
namespace {

// The first is where most drivers go when they are told nothing else.
constexpr std::array cache_variables{
    "XDG_CACHE_HOME",  "POCL_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "MESA_GLSL_CACHE_DIR",
    "CUDA_CACHE_PATH", "NEO_CACHE_DIR",  "AMD_COMGR_CACHE_DIR"};

std::vector<std::string> users_caches() {
  std::vector<std::string> folders;
  for (const char* name : cache_variables) {
    if (std::string folder = environment_variable(name); !folder.empty())
      folders.push_back(std::move(folder));
  }
  if (folders.empty()) folders.push_back(environment_variable("HOME") + "/.cache");
  return folders;
}

bool is_full(const std::string& folder) {
  // A compiler that ran out of room has removed its files by now.
  constexpr std::uint64_t least_room = std::uint64_t{4} << 20;
  struct statvfs disk {};
  if (statvfs(folder.c_str(), &disk) != 0 || disk.f_blocks == 0 || (disk.f_flag & ST_RDONLY) != 0)
    return false;
  const bool is_root = geteuid() == 0;
  return (is_root ? disk.f_bfree : disk.f_bavail) * disk.f_frsize < least_room ||
         (disk.f_files != 0 && disk.f_ffree == 0);
}

}  // namespace

EmptyCaches::EmptyCaches() {
  for (const char* name : cache_variables) {
    const std::string folder = fmt::format("{}/{}", folder_.path(), lower_case(name));
    create_folder(folder);
    environment_.push_back(fmt::format("{}={}", name, folder));
  }
}

void require_room_for_caches(bool are_ours) {
  for (const auto& folder : are_ours ? std::vector{TemporaryFolder::parent()} : users_caches()) {
    if (is_full(folder))
      throw Error("a test went wrong while the disk of the driver's cache is full: " +
                  in_quotes(folder));
  }
}

}  // namespace shoat
