#include "report/tester_console.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace shoat {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// What the console says of each subtest of `file`.
std::vector<std::string> verdicts(const FileResult& file) {
  TesterConsole console("a.cl", {});
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < file.subtests.size(); ++i) {
    console.text_for(SubtestStarted{i}, file);
    texts.push_back(console.text_for(SubtestFinished{i, file.subtests[i]}, file));
  }
  return texts;
}

std::string pass_with(const std::vector<Accuracy>& accuracy) {
  return verdicts({.subtests = {{.status = Status::pass, .accuracy = accuracy}}}).at(0);
}

std::string failure_with(const Difference& difference) {
  const Mismatch mismatch{.first = {difference}, .worst = difference};
  return verdicts({.subtests = {{.status = Status::fail, .mismatches = {mismatch}}}}).at(0);
}

TEST(TesterConsole, SaysTheWorstErrorOfAPass) {
  EXPECT_EQ(pass_with({}), "pass\n");
  EXPECT_EQ(pass_with({{.unit = "ulp", .limit = 4, .error = 1.52345}}),
            "pass (1.523 ULP, limit 4)\n");
  EXPECT_EQ(pass_with({{.unit = "ulp", .error = Accuracy::unbounded}}),
            "pass (unbounded ULP, no limit)\n");
  EXPECT_EQ(pass_with({{.argument = "argument 0", .unit = "ulp", .limit = 0.5},
                       {.argument = "argument 1", .unit = "allowance", .limit = 1, .error = 0.25}}),
            "pass (argument 0: 0 ULP, limit 0.5; argument 1: 0.25 of the allowed error)\n");
}

TEST(TesterConsole, DoesNotRoundAnErrorOntoItsLimit) {
  EXPECT_THAT(failure_with({.ulp = 0.50001}), HasSubstr("0.50001 ULP"));
}

TEST(TesterConsole, ShowsAnInputOnlyWhereThereIsOne) {
  const std::string text = failure_with({.expected = "7", .ulp = 5, .input = "2 (0x2)"});
  EXPECT_THAT(text, ContainsRegex("line  input +expected"));
  EXPECT_THAT(text, HasSubstr("  2 (0x2)  7 ("));
  EXPECT_THAT(text, HasSubstr("5 ULP at [0], input 2 (0x2), expected 7"));
  EXPECT_THAT(failure_with({.ulp = 5}), HasSubstr("line  expected"));
  EXPECT_THAT(failure_with({.ulp = 5}), Not(HasSubstr("input")));
}

TEST(TesterConsole, ShowsTheLogsOfTheFirstFailedBuildsOnce) {
  FileResult file;
  for (int build = 0; build < 300; ++build) {
    const std::string log = fmt::format("error: number {}\n{:>5000}", build, "notes");
    file.builds.push_back({.log = log});
    file.subtests.insert(file.subtests.end(), 2, {.status = Status::fail, .output = log});
  }
  const std::vector<std::string> texts = verdicts(file);
  EXPECT_THAT(texts[2], HasSubstr("error: number 1\n"));
  EXPECT_EQ(texts[3], "fail\nThe log of its build is above.\n");
  EXPECT_THAT(texts, testing::Contains(HasSubstr("error: number")).Times(5));
}

}  // namespace
}  // namespace shoat
