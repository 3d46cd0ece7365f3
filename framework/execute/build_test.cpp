#include "execute/build.h"

#include <gtest/gtest.h>

#include "execute/build_options.h"

namespace shoat {
namespace {

TEST(BuildOptions, NameTheLanguageUnlessTheTestDoes) {
  EXPECT_EQ(full_build_options("-w", {1, 2}), "-w -cl-std=CL1.2");
  EXPECT_EQ(full_build_options("-w", {1, 0}), "-w");
  EXPECT_EQ(full_build_options("-cl-std=CL1.1", {3, 0}), "-cl-std=CL1.1");
}

TEST(BuildOptions, GiveFreedomOnlyWhereTheySaySo) {
  const cl::DeviceInfo strict;
  EXPECT_FALSE(float_freedom(Scalar::f32, "-DX=-cl-denorms-are-zero -cl-mad-enable", strict)
                   .flushes_subnormals);
  EXPECT_TRUE(float_freedom(Scalar::f64, "-cl-denorms-are-zero", strict).flushes_subnormals);
  EXPECT_FALSE(float_freedom(Scalar::f16, "-cl-denorms-are-zero", strict).flushes_subnormals);
  EXPECT_FALSE(float_freedom(Scalar::f32, "-cl-denorms-are-zero", strict).drops_zero_sign);
  EXPECT_TRUE(float_freedom(Scalar::f32, "-cl-fast-relaxed-math", strict).drops_zero_sign);
  EXPECT_TRUE(float_freedom(Scalar::f32, "", {.flushes_float = true}).flushes_subnormals);
  EXPECT_FALSE(float_freedom(Scalar::f64, "", {.flushes_float = true}).flushes_subnormals);
}

TEST(BuildLog, NamesTheUsersFileOnEveryDriver) {
  EXPECT_EQ(with_source_path("error: /c/pocl/tempfile_aB3.cl:8:10: x", R"(a\1.cl)"),
            R"(error: a\1.cl:8:10: x)");
  EXPECT_EQ(with_source_path("<kernel>:2:3: error", "a.cl"), "a.cl:2:3: error");
  EXPECT_EQ(with_source_path("input.cl:2:3: error", "a.cl"), "a.cl:2:3: error");
  EXPECT_EQ(with_source_path("Started\n1:2:3: error", "a.cl"), "Started\na.cl:2:3: error");
  EXPECT_EQ(with_source_path("my_input.cl:2:3: at 1:2:3", "a.cl"), "my_input.cl:2:3: at 1:2:3");
}

}  // namespace
}  // namespace shoat
