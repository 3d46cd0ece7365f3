#include "base/version.h"

namespace shoat {

std::string_view shoat_version() { return SHOAT_VERSION; }

}  // namespace shoat
