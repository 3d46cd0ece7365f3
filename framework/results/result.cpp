#include "results/result.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat {

std::string describe(const DeviceIdentity& device) {
  return fmt::format("{} ({}, driver {})", device.name, device.platform, device.driver_version);
}

std::string describe_fully(const DeviceIdentity& device) {
  return fmt::format("{} by {}; {}; {}; {}", describe(device), device.vendor,
                     device.platform_version, device.version, device.c_version);
}

std::string headline(const Mismatch& mismatch) {
  std::string text = fmt::format("{} ({}): {} of {} {}", mismatch.argument, mismatch.type,
                                 mismatch.differing, counted(mismatch.elements, "element"),
                                 mismatch.elements == 1 ? "differs" : "differ");
  if (mismatch.never_written == mismatch.differing) return text + ", never written";
  if (!mismatch.tolerance.empty()) text += " by more than " + mismatch.tolerance;
  if (mismatch.never_written != 0)
    text += fmt::format(", {} never written", mismatch.never_written);
  return text;
}

bool has_build_log(const FileResult& file, const SubtestResult& subtest) {
  const std::string_view output = trim(subtest.output);
  return subtest.status == Status::fail && !output.empty() &&
         std::ranges::any_of(file.builds, [&](const BuildResult& build) {
           return !build.built && trim(build.log) == output;
         });
}

std::string position_of(const Difference& difference) {
  const std::string z = difference.z ? fmt::format(", {}", *difference.z) : "";
  const std::string element = difference.x && difference.y
                                  ? fmt::format("({}, {}{})", *difference.x, *difference.y, z)
                                  : fmt::format("[{}]", difference.index);
  if (!difference.field.empty()) return element + "." + difference.field;
  return difference.lane ? fmt::format("{}.s{:x}", element, *difference.lane) : element;
}

}  // namespace shoat
