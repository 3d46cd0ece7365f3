#include "results/strikes.h"

#include <gtest/gtest.h>

namespace shoat {
namespace {

using Cause = Strikes::Cause;

TEST(Strikes, ForgetAKillOnlyWhenTheTestGetsFurther) {
  const FileResult built{.builds = {{}}};
  Strikes strikes;
  strikes.add(Cause::kill, {1});
  strikes.note_progress(1, built);
  EXPECT_FALSE(strikes.is_suspect(1));
  strikes.add(Cause::kill, {1});
  strikes.note_progress(1, built);
  EXPECT_TRUE(strikes.is_suspect(1));
}

TEST(Strikes, CountEveryRestartAndLostDevice) {
  Strikes strikes;
  strikes.add(Cause::restart, {1, 2});
  strikes.add(Cause::kill, {3});
  strikes.note_progress(1, {.builds = {{}}});
  EXPECT_FALSE(strikes.is_out(1));
  strikes.add(Cause::device_loss, {1});
  EXPECT_TRUE(strikes.is_out(1));
  EXPECT_FALSE(strikes.is_out(2));
}

TEST(Strikes, EndARunWithSeveralTestsThatKillIt) {
  Strikes strikes;
  for (const std::uint32_t test : {1U, 2U, 1U}) strikes.add(Cause::kill, {test});
  EXPECT_FALSE(strikes.is_out(1));
  strikes.add(Cause::kill, {1});
  EXPECT_TRUE(strikes.is_out(1));
  strikes.note_end_of_attempt(1);
  EXPECT_FALSE(strikes.is_out(2));
  strikes.add(Cause::kill, {2});
  EXPECT_TRUE(strikes.is_out(2));
}

}  // namespace
}  // namespace shoat
