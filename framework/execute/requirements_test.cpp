#include "execute/requirements.h"

#include <gmock/gmock.h>

#include "execute/limits.h"

namespace shoat {
namespace {

using testing::HasSubstr;
using testing::Optional;

// An OpenCL 3.0 device that reports OpenCL C 1.2, as most do.
cl::DeviceInfo modern_device() {
  return {.name = "Dev",
          .platform_version = {3, 0},
          .version = {3, 0},
          .language_version = {1, 2},
          .all_language_versions = {{1, 0}, {1, 1}, {1, 2}, {3, 0}},
          .extensions = {"cl_khr_fp64"},
          .features = {"__opencl_c_fp64"},
          .max_group_size = 256,
          .max_item_sizes = {256, 256, 64},
          .max_allocation = 1 << 20,
          .global_memory = 1 << 20};
}

std::string language(const Requirements& needs, const cl::DeviceInfo& device,
                     std::optional<Version> limit = {}) {
  const auto chosen = choose_language(needs, device, limit);
  return chosen ? to_string(*chosen) : "none";
}

TEST(Language, IsTheLowestOfItsLimits) {
  EXPECT_EQ(language({}, modern_device()), "1.2");
  EXPECT_EQ(language({.max_language = Version{1, 1}}, modern_device()), "1.1");
  EXPECT_EQ(language({}, modern_device(), Version{1, 0}), "1.0");
  cl::DeviceInfo device = modern_device();
  device.language_version = {3, 1};
  device.platform_version = {3, 1};
  EXPECT_EQ(language({}, device), "3.0");
  device.platform_version = {2, 1};
  EXPECT_EQ(language({}, device), "2.0");
}

TEST(Language, ComesFromTheFullListOnlyWhenNeeded) {
  cl::DeviceInfo device = modern_device();
  EXPECT_EQ(language({.min_language = {3, 0}}, device), "3.0");
  EXPECT_EQ(language({.min_language = {3, 0}}, device, Version{1, 2}), "none");
  EXPECT_EQ(language({.min_language = {2, 0}}, device), "none");
  device.all_language_versions.push_back({2, 0});
  EXPECT_EQ(language({.min_language = {2, 0}}, device), "2.0");
}

TEST(Requirements, NameWhatIsMissing) {
  cl::DeviceInfo device = modern_device();
  EXPECT_EQ(unmet_requirement({.device_extensions = {"cl_khr_fp64"}}, device, {}), std::nullopt);
  EXPECT_EQ(unmet_requirement({.device_extensions = {"cl_khr_fp6"}}, device, {}),
            "the device lacks cl_khr_fp6");
  const Requirements pipes{.device_features = {"__opencl_c_pipes"}};
  EXPECT_EQ(unmet_requirement(pipes, device, {}), "the device lacks __opencl_c_pipes");
  device.features.emplace_back("__opencl_c_pipes");
  EXPECT_EQ(unmet_requirement(pipes, device, {}), std::nullopt);
}

TEST(Limits, CoverEachDimensionAndTheWholeGroup) {
  const auto with_local = [](std::uint32_t dimensions, Extent local) {
    return exceeded_limit(
        shoat::Test{.steps = {Launch{.range = {dimensions, local, local}}}}.scenario(),
        modern_device());
  };
  EXPECT_EQ(with_local(2, {16, 16, 999}), std::nullopt);
  EXPECT_THAT(with_local(2, {16, 17, 1}), Optional(HasSubstr("256 work-items")));
  EXPECT_THAT(with_local(3, {1, 1, 65}), Optional(HasSubstr("256 x 256 x 64")));
}

TEST(Limits, CoverEachBufferAndTheirSum) {
  const Memory half_of_all{.size = 1 << 19};
  EXPECT_EQ(exceeded_limit(shoat::Test{.memories = {half_of_all, half_of_all}}.scenario(),
                           modern_device()),
            std::nullopt);
  EXPECT_THAT(
      exceeded_limit(shoat::Test{.memories = {half_of_all, half_of_all, half_of_all}}.scenario(),
                     modern_device()),
      Optional(HasSubstr("the device has 1048576")));
  EXPECT_THAT(
      exceeded_limit(shoat::Test{.memories = {{.size = 1 << 21}}}.scenario(), modern_device()),
      Optional(HasSubstr("largest allocation")));
}

}  // namespace
}  // namespace shoat
