#include "results/expectation_files.h"

#include <gmock/gmock.h>

namespace shoat {
namespace {

using testing::ElementsAre;

// "NAME=STATUS" for each line.
std::vector<std::string> baseline_of(const std::string& text) {
  std::vector<BaselineLine> lines;
  parse_baseline(SourceFile("fails.txt", text), lines);
  std::vector<std::string> shown(lines.size());
  std::ranges::transform(lines, shown.begin(), [](const BaselineLine& line) {
    return line.name + "=" + std::string(name_of(line.status));
  });
  return shown;
}

std::vector<std::string> patterns_of(const std::string& text) {
  std::vector<std::string> patterns;
  parse_patterns(SourceFile("skips.txt", text), patterns);
  return patterns;
}

// 0 when `parse` accepts the text.
template <class Parse>
std::uint32_t refused_line(Parse parse, const std::string& text) {
  try {
    parse(text);
    return 0;
  } catch (const Error& error) {
    return error.diagnostic().place.line;
  }
}

TEST(Baseline, ReadsMesasLines) {
  EXPECT_THAT(baseline_of("# Why\n\na,Fail\na@B #1,Crash,0.25\nc,Timeout # slow\nd,UnexpectedPass"),
              ElementsAre("a=fail", "a@B #1=crash", "c=timeout", "d=pass"));
}

TEST(Baseline, ReadsWhatWindowsAndSpreadsheetsSave) {
  EXPECT_THAT(baseline_of("\xEF\xBB\xBF a , fail \r\n,,\r\n\"b, \"\"c\"\"\",\"Crash\",\r\n"),
              ElementsAre("a=fail", "b- \"c\"=crash"));
}

TEST(Baseline, RefusesAMalformedLineAndSaysWhich) {
  for (const std::string line : {"a", "a,", "a,Fial", "a;Fail", "a,b,Fail", "\"a,Fail", ",Fail"})
    EXPECT_EQ(refused_line(baseline_of, "ok,Fail\n" + line), 2U) << line;
}

TEST(Baseline, ReadsBackTheLinesOfFailuresCsv) {
  for (const std::string name :
       {"plain", "#hash", "\"quoted\"", " spaced ", "in\"side", "\uFEFFmarked"}) {
    for (const Status status : {Status::pass, Status::skip, Status::fail, Status::incomplete}) {
      EXPECT_THAT(baseline_of("#\n" + baseline_line(name, {"", status})),
                  ElementsAre(name + "=" + std::string(name_of(status))));
    }
  }
}

TEST(Patterns, AreOneALine) {
  EXPECT_THAT(patterns_of("# Why\r\n\r\n  a.*b \r\nc #1"), ElementsAre("a.*b", "c #1"));
  EXPECT_EQ(refused_line(patterns_of, "a\n\n(b"), 3U);
}

TEST(ExpectationFiles, CanBeJoinedWithTheirByteOrderMarks) {
  EXPECT_THAT(patterns_of("\uFEFFone\r\n\uFEFFtwo\r\n"), ElementsAre("one", "two"));
}

}  // namespace
}  // namespace shoat
