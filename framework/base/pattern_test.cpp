#include "base/pattern.h"

#include <gtest/gtest.h>

#include "base/diagnostic.h"

namespace shoat {
namespace {

TEST(Pattern, MatchesAnywhere) {
  EXPECT_TRUE(Pattern("gfx[[:digit:]]+", Pattern::Syntax::posix).found_in("AMD gfx90a"));
  EXPECT_FALSE(Pattern("GFX", Pattern::Syntax::perl).found_in("gfx"));
  EXPECT_TRUE(Pattern("GFX", Pattern::Syntax::perl_ignoring_case).found_in("gfx"));
}

TEST(Pattern, ReadsPosixLikeTheCLibrary) {
  EXPECT_TRUE(Pattern(R"(\<gpu\>)", Pattern::Syntax::posix).found_in("a gpu b"));
  EXPECT_FALSE(Pattern(R"(\<gpu)", Pattern::Syntax::posix).found_in("egpu"));
  EXPECT_TRUE(Pattern(R"(^[][:digit:]\]+\[$)", Pattern::Syntax::posix).found_in(R"(1]\[)"));
  EXPECT_FALSE(Pattern(R"([\d])", Pattern::Syntax::posix).found_in("1"));
}

TEST(Pattern, RefusesWhatIsMalformed) { EXPECT_THROW(Pattern("(", Pattern::Syntax::posix), Error); }

TEST(Pattern, ExactlyMatchesOneText) {
  const std::string name = R"(a+b (2) [x] \ $^.*?|{1})";
  const Pattern pattern(Pattern::exactly(name), Pattern::Syntax::perl);
  EXPECT_TRUE(pattern.found_in(name));
  EXPECT_FALSE(pattern.found_in(name + " (3)"));
}

TEST(Patterns, KeepTheirOwnMeaningsInAList) {
  const auto list = compile_patterns({"^b|c$", R"(\Qq))", "(?-i)X", "z", R"(\Q(r\E)"});
  for (const char* name : {"B.", ".c", "q)", "X", "Z", "(r"})
    EXPECT_TRUE(any_found_in(list, name)) << name;
  for (const char* name : {".b", "c.", "q", "x", ""})
    EXPECT_FALSE(any_found_in(list, name)) << name;
  EXPECT_EQ(list.front().text(), "^b|c$");
  EXPECT_TRUE(any_found_in(compile_patterns({"(?P<n>a)", "(?P<n>b)"}), "b"));
  EXPECT_THROW(compile_patterns({"a)|(b", "c"}), Error);
}

}  // namespace
}  // namespace shoat
