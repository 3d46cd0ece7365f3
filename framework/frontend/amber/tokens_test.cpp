#include "frontend/amber/tokens.h"

#include <gmock/gmock.h>

#include "frontend/amber/numbers.h"

namespace shoat::amber {
namespace {

Tokens tokens_of(std::string text) {
  return Tokens(std::make_shared<const SourceFile>("a.amber", std::move(text)));
}

std::vector<std::string> first_line_of(std::string text) {
  std::vector<std::string> words;
  for (Tokens tokens = tokens_of(std::move(text)); !tokens.at_line_end();)
    words.push_back(tokens.take_word("a word"));
  return words;
}

std::string block_of(std::string text) {
  Tokens tokens = tokens_of(std::move(text));
  return std::string(tokens.take_text_block(tokens.location()).text());
}

TEST(AmberTokens, CommentsContinuationsAndQuotes) {
  EXPECT_THAT(first_line_of("a#b \\\r\n\t\"c d\" # e\nf"), testing::ElementsAre("a#b", "c d"));
  EXPECT_THAT(first_line_of("1%,-2\\\n.5#c"), testing::ElementsAre("1%,", "-2", ".5"));
}

TEST(AmberTokens, OnlyAnEndByItselfEndsText) {
  EXPECT_EQ(block_of("\nENDIAN\n// x; END\n  END # c\nEND"), "ENDIAN\n// x; END\n  ");
  EXPECT_EQ(block_of("\n{ a / b; } END\nEND"), "{ a / b; } ");
  EXPECT_THROW(block_of("\nAPPEND\n"), Error);
}

TEST(AmberNumbers, AreConvertedByValue) {
  EXPECT_EQ(parse_value(Scalar::u8, "010"), 10);
  EXPECT_EQ(parse_value(Scalar::u16, "-1"), 0xffff);
  EXPECT_EQ(parse_value(Scalar::i32, "2.0"), 2);
  EXPECT_EQ(parse_value(Scalar::f32, "0x10"), 0x41800000);
  EXPECT_EQ(parse_value(Scalar::i32, "2.5"), std::nullopt);
  EXPECT_EQ(parse_value(Scalar::i32, "nan"), std::nullopt);
}

}  // namespace
}  // namespace shoat::amber
