#include "schedule/empty_caches.h"

#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"

namespace shoat {

EmptyCaches::EmptyCaches() {
  // The first is where most drivers go when they are told nothing else.
  for (const char* name :
       {"XDG_CACHE_HOME", "POCL_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "MESA_GLSL_CACHE_DIR",
        "CUDA_CACHE_PATH", "NEO_CACHE_DIR", "AMD_COMGR_CACHE_DIR"}) {
    const std::string folder = fmt::format("{}/{}", folder_.path(), lower_case(name));
    create_folder(folder);
    environment_.push_back(fmt::format("{}={}", name, folder));
  }
}

}  // namespace shoat
