#include "frontend/clspv/options.h"

#include <gmock/gmock.h>

#include "base/text.h"

namespace shoat::clspv {
namespace {

using testing::ElementsAre;

TEST(Options, OnlyStandardOnesReachTheDriver) {
  const Options options = sort_options(split_words(
      "--cl-std=CL2.0 -D A=1 -DB --cl-mad-enable -cl-native-math -I=x -spv-version 1.4 -w"));
  EXPECT_EQ(options.language, "CL2.0");
  EXPECT_THAT(options.standard, ElementsAre("-DA=1", "-DB", "-cl-mad-enable", "-Ix", "-w"));
  EXPECT_THAT(options.dropped, ElementsAre("-cl-native-math", "-spv-version=1.4"));
  EXPECT_EQ(options.dropped_value("-spv-version"), "1.4");
  EXPECT_EQ(options.dropped_value("-spv"), std::nullopt);
}

TEST(Options, ThatAreDroppedDoNotMakeAnotherBuild) {
  EXPECT_EQ(sort_options({"-pod-ubo"}).build_key(), sort_options({"-cl-std=CL1.2"}).build_key());
  EXPECT_NE(sort_options({"-DA"}).build_key(), sort_options({}).build_key());
}

TEST(Options, AreASetButForFoldersAndRedefinitions) {
  const auto alike = [](const char* a, const char* b) {
    return sort_options(split_words(a)).build_key() == sort_options(split_words(b)).build_key();
  };
  EXPECT_TRUE(alike("-DA -w -DB=1 -w", "-DB=1 -DA -w -cl-std=cl1.2"));
  EXPECT_FALSE(alike("-Ia -Ib", "-Ib -Ia"));
  EXPECT_FALSE(alike("-DA=1 -DA=2", "-DA=2 -DA=1"));
}

}  // namespace
}  // namespace shoat::clspv
