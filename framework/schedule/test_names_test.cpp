#include "schedule/test_names.h"

#include <gmock/gmock.h>

namespace shoat {
namespace {

using testing::ElementsAre;

TEST(NameFiles, JoinsThePartsBelowThePath) {
  EXPECT_THAT(
      name_files({{"/suite/Program/execute/Add.v2.cl", 3}, {"/else/Ünïcode.program_test", 1}}),
      ElementsAre("program@execute@add.v2", "ünïcode"));
}

TEST(NameFiles, KeepsTheExtensionsOfNamesakes) {
  EXPECT_THAT(name_files({{"/s/a.cl"}, {"/s/a.program_test"}, {"/s/b.cl"}}),
              ElementsAre("a.cl", "a.program_test", "b"));
}

TEST(NameFiles, AddsAsManyFoldersAsItTakes) {
  EXPECT_THAT(name_files({{"/top/old/t/a.cl"}, {"/top/new/t/a.cl"}, {"/top/u/a.cl"}, {"/a.cl"}}),
              ElementsAre("old@t@a", "new@t@a", "u@a", "a"));
}

TEST(NameFiles, EndsWhenNothingTellsTwoApart) {
  EXPECT_THAT(name_files({{"/s/a.cl"}, {"/s/A.cl"}}), ElementsAre("a.cl", "a.cl"));
}

}  // namespace
}  // namespace shoat
