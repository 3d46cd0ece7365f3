#include "execute/build_options.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat {

std::string full_build_options(const std::string& options, Version language) {
  const bool names_version =
      std::ranges::any_of(split_words(options),
                          [](const std::string& option) { return option.starts_with("-cl-std="); });
  // There is no -cl-std=CL1.0.
  if (names_version || language == Version{1, 0}) return options;
  return fmt::format("{}{}-cl-std=CL{}", options, options.empty() ? "" : " ", to_string(language));
}

FloatFreedom float_freedom(Scalar scalar, std::string_view options, const cl::DeviceInfo& device) {
  const std::vector<std::string> given = split_words(options);
  const bool unsafe =
      contains(given, "-cl-unsafe-math-optimizations") || contains(given, "-cl-fast-relaxed-math");
  // The option speaks of float and double only.
  const bool asked_to_flush =
      scalar != Scalar::f16 && (unsafe || contains(given, "-cl-denorms-are-zero"));
  return {
      .flushes_subnormals = asked_to_flush || (scalar == Scalar::f32 && device.flushes_float) ||
                            (scalar == Scalar::f16 && device.flushes_half),
      .drops_zero_sign = unsafe || contains(given, "-cl-no-signed-zeros"),
  };
}

}  // namespace shoat
