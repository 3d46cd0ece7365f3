#include "frontend/lit/run_lines.h"

#include <gmock/gmock.h>

namespace shoat::lit {
namespace {

using testing::ElementsAre;

RunLines lines_of(std::string text) {
  return read_run_lines(std::make_shared<const SourceFile>("/my tests/a.cl", std::move(text)));
}

TEST(RunLines, StartAComment) {
  EXPECT_TRUE(has_run_lines("int a;\r\n  //RUN: clspv"));
  EXPECT_FALSE(has_run_lines("// DRY RUN: no\nchar *s = \"// RUN: no\";"));
}

TEST(RunLines, AreJoinedUnquotedAndSubstitutedWordByWord) {
  const RunLines lines = lines_of("// RUN: clspv %target %s \\\n// RUN: -I%S '-DA=1 | 2' 9%% %t.o");
  EXPECT_THAT(lines.commands.at(0).words,
              ElementsAre("clspv", "/my tests/a.cl", "-I/my tests", "-DA=1 | 2", "9%",
                          std::string(temporary_folder_mark) + "/t.o"));
  EXPECT_EQ(lines.needs_shell, "");
}

TEST(RunLines, HavePipesRedirectionsAndNot) {
  const RunLines lines = lines_of("// RUN: not a <in 2>&1 | b >out 2>err && c &> all");
  ASSERT_EQ(lines.commands.size(), 3);
  const auto &a = lines.commands[0], &b = lines.commands[1], &c = lines.commands[2];
  EXPECT_TRUE(a.must_fail && a.joins_errors && !a.is_piped);
  EXPECT_TRUE(!b.must_fail && !b.joins_errors && b.is_piped);
  EXPECT_TRUE(c.joins_errors && !c.is_piped);
  EXPECT_THAT((std::array{a.input_file, b.output_file, b.error_file, c.output_file}),
              ElementsAre("in", "out", "err", "all"));
  EXPECT_EQ(lines.needs_shell, "");
}

TEST(RunLines, NameWhatNeedsAShellAndKeepItOutOfTheCommand) {
  for (const std::string sign : {";", "||", ">>", "2>&1 >"}) {
    const RunLines lines = lines_of("// RUN: a -x " + sign + " b");
    EXPECT_EQ(lines.needs_shell, sign);
    EXPECT_THAT(lines.commands.at(0).words, ElementsAre("a", "-x")) << sign;
  }
  EXPECT_EQ(lines_of("// RUN: a $HOME").needs_shell, "$");
}

TEST(RunLines, ThatAreUnfinishedAreRefused) {
  for (const char* text : {"// RUN: a 'b", "// RUN: a \\", "// RUN: a |", "// RUN: a >"})
    EXPECT_THROW(lines_of(text), Error) << text;
}

}  // namespace
}  // namespace shoat::lit
