#include "results/strikes.h"

#include <gtest/gtest.h>

namespace shoat {
namespace {

using Cause = Strikes::Cause;

TEST(Strikes, ForgetAKillOnlyWhenTheTestGetsFurther) {
  Strikes strikes;
  strikes.add(Cause::kill, {1});
  strikes.note_progress(1, 1);
  EXPECT_FALSE(strikes.is_suspect(1));
  strikes.add(Cause::kill, {1});
  strikes.note_progress(1, 1);
  EXPECT_TRUE(strikes.is_suspect(1));
}

TEST(Strikes, CountEveryRestartAndLostDevice) {
  Strikes strikes;
  strikes.add(Cause::restart, {1, 2});
  strikes.add(Cause::kill, {3});
  strikes.note_progress(1, 1);
  EXPECT_FALSE(strikes.is_out(1));
  strikes.add(Cause::device_loss, {1});
  EXPECT_TRUE(strikes.is_out(1));
  EXPECT_FALSE(strikes.is_out(2));
}

TEST(Strikes, EndARunWithSeveralTestsThatKillIt) {
  Strikes strikes;
  for (const std::uint32_t test : {1U, 2U, 1U}) strikes.add(Cause::collapse, {test});
  EXPECT_FALSE(strikes.is_out(1));
  strikes.add(Cause::collapse, {1});
  EXPECT_TRUE(strikes.is_out(1));
  strikes.note_end_of_attempt(1);
  EXPECT_FALSE(strikes.is_out(2));
  strikes.add(Cause::collapse, {2});
  EXPECT_TRUE(strikes.is_out(2));
}

TEST(Strikes, TellWhatStoppedASession) {
  const MachineState then{"boot", 7, 3};
  EXPECT_EQ(Strikes::cause_between(then, then), Cause::kill);
  EXPECT_EQ(Strikes::cause_between(then, {"boot", 7, 4}), Cause::collapse);
  EXPECT_EQ(Strikes::cause_between(then, {"boot", 8, 3}), Cause::collapse);
  EXPECT_EQ(Strikes::cause_between(then, {"another", 7, 3}), Cause::restart);
}

TEST(Strikes, GiveUpAfterTenKillsThatLeftNoTrace) {
  Strikes strikes;
  for (int kills = 0; kills < 10; ++kills) {
    EXPECT_FALSE(strikes.is_out(1)) << kills;
    strikes.add(Cause::kill, {1});
  }
  EXPECT_TRUE(strikes.is_out(1));
}

TEST(Strikes, LetNoKillFromOutsideExcuseACollapse) {
  Strikes strikes;
  strikes.add(Cause::kill, {2});
  strikes.add(Cause::collapse, {1});
  strikes.add(Cause::collapse, {1});
  EXPECT_TRUE(strikes.is_out(1));
}

}  // namespace
}  // namespace shoat
