#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/pattern.h"
#include "plan/version.h"

namespace shoat {

// What a device must have, or the tests are skipped.
struct Requirements {
  Version min_language = language_versions.front();
  std::optional<Version> max_language;
  std::optional<Pattern> platform_name;
  std::optional<Pattern> device_name;
  std::vector<std::string> platform_extensions;
  std::vector<std::string> device_extensions;
  std::vector<std::string> device_features;  // With the __opencl_c_ prefix.
  bool images = false;
  bool long_integers = false;            // An embedded device may lack them.
  std::optional<std::string> never_met;  // Why no device will do.
};

}  // namespace shoat
