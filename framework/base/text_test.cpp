#include "base/text.h"

#include <gmock/gmock.h>

namespace shoat {
namespace {

using testing::ElementsAre;

TEST(Text, TakesLinesWithEveryEnding) {
  std::string_view text = "a\r\nb\rc\n\nd";
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  EXPECT_THAT(lines, ElementsAre("a", "b", "c", "", "d"));
}

TEST(Text, SplitsAtAnySpace) {
  EXPECT_THAT(split_words(" a\tbc \n d "), ElementsAre("a", "bc", "d"));
}

TEST(Text, ReplacesOnlyBytesThatAreNotUtf8) {
  EXPECT_EQ(valid_utf8("größe"), "größe");
  EXPECT_EQ(valid_utf8("gr\xf6sse\xc3"), "gr\uFFFDsse\uFFFD");
}

TEST(Text, LowersBeyondAscii) {
  EXPECT_EQ(lower_case("ÄB Σ1"), "äb σ1");
  EXPECT_EQ(lower_case(""), "");
}

TEST(Text, SuggestsOnlyCloseWords) {
  EXPECT_EQ(closest_word("globl_size", {"local_size", "global_size"}), "global_size");
  EXPECT_EQ(closest_word("colour", {"local_size", "name"}), std::nullopt);
}

TEST(Text, QuotesAnyBytesForAShellInUtf8) {
  EXPECT_EQ(shell_command({"caf\xe9's"}), R"sh('caf'"$(printf '\351')"''\''s')sh");
}

}  // namespace
}  // namespace shoat
