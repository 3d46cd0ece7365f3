#include "execute/build_log.h"

#include <gtest/gtest.h>

namespace shoat {
namespace {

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
