#include "execute/build_options.h"

#include <gtest/gtest.h>

namespace shoat {
namespace {

FloatFreedom freedom_of(Scalar scalar, std::string_view options, const cl::DeviceInfo& device) {
  return arithmetic_of(options, device).freedom(scalar);
}

TEST(BuildOptions, NameTheLanguageUnlessTheTestDoes) {
  EXPECT_EQ(full_build_options({.options = "-w"}, {1, 2}), "-w -cl-std=CL1.2");
  EXPECT_EQ(full_build_options({.options = "-w"}, {1, 0}), "-w");
  EXPECT_EQ(full_build_options({.options = "-cl-std=CL1.1"}, {3, 0}), "-cl-std=CL1.1");
}

TEST(BuildOptions, GiveFreedomOnlyWhereTheySaySo) {
  const cl::DeviceInfo strict;
  EXPECT_FALSE(freedom_of(Scalar::f32, "-DX=-cl-denorms-are-zero -cl-mad-enable", strict)
                   .flushes_subnormals);
  EXPECT_TRUE(freedom_of(Scalar::f64, "-cl-denorms-are-zero", strict).flushes_subnormals);
  EXPECT_FALSE(freedom_of(Scalar::f16, "-cl-denorms-are-zero", strict).flushes_subnormals);
  EXPECT_FALSE(freedom_of(Scalar::f32, "-cl-denorms-are-zero", strict).drops_zero_sign);
  EXPECT_TRUE(freedom_of(Scalar::f32, "-cl-fast-relaxed-math", strict).drops_zero_sign);
  cl::DeviceInfo flushing;
  flushing.float_freedoms[static_cast<std::size_t>(Scalar::f32)].flushes_subnormals = true;
  EXPECT_TRUE(freedom_of(Scalar::f32, "", flushing).flushes_subnormals);
  EXPECT_FALSE(freedom_of(Scalar::f64, "", flushing).flushes_subnormals);
}

TEST(BuildOptions, AreNotFoundInsideQuotes) {
  EXPECT_FALSE(freedom_of(Scalar::f32, R"(-DS="a -cl-no-signed-zeros b")", {}).drops_zero_sign);
  EXPECT_EQ(language_version_in(R"(-DS="a -cl-std=CL3.0 b")"), (Version{1, 0}));
}

TEST(BuildOptions, NeedADeviceThatHasThem) {
  const cl::DeviceInfo device{.version = {1, 2}, .language_version = {1, 2}};
  const auto unmet = [&](const char* options, bool must_not_build = false) {
    return unmet_by_options({.options = options, .must_not_build = must_not_build}, device);
  };
  EXPECT_EQ(unmet("-cl-kernel-arg-info -cl-std=CL1.1"), std::nullopt);
  EXPECT_EQ(unmet("-cl-std=CLC++"), std::nullopt);
  EXPECT_EQ(unmet("-w -g"), "-g needs OpenCL 2.0");
  EXPECT_EQ(unmet("-cl-std=CL2.0"), "the device does not offer -cl-std=CL2.0");
  EXPECT_EQ(unmet("-cl-std=CL2.0", true), std::nullopt);
  EXPECT_NE(unmet("-cl-fp32-correctly-rounded-divide-sqrt"), std::nullopt);
}

TEST(BuildOptions, FitTheKindOfProgram) {
  EXPECT_EQ(full_build_options({.language = Language::cxx}, {1, 2}), "-cl-std=CLC++");
  EXPECT_EQ(full_build_options({.code = SpirvCode{}}, {1, 2}), "");
}

TEST(BuildOptions, TellTheVersionThatTheyBuild) {
  EXPECT_EQ(language_version_in("-cl-std=CL1.1 -w -cl-std=CL3.0"), (Version{3, 0}));
  EXPECT_EQ(language_version_in("-cl-std=CLC++"), (Version{2, 0}));
  EXPECT_EQ(language_version_in("-w"), (Version{1, 0}));
}

}  // namespace
}  // namespace shoat
