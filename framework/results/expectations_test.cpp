#include "results/expectations.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "results/expectation_files.h"
#include "results/test_results.h"

namespace shoat {
namespace {

using enum Status;

Expectations expecting(const std::string& baseline, std::vector<std::string> skips = {},
                       std::vector<std::string> flakes = {}) {
  ExpectationLists lists{.skips = std::move(skips), .flakes = std::move(flakes)};
  parse_baseline(SourceFile("fails.txt", baseline), lists.baseline);
  return Expectations(std::move(lists));
}

// What failures.csv would have for the test `t`.
std::string failures(const Expectations& expectations, const FileResult& result) {
  std::string lines;
  for (const Surprise& surprise : expectations.judge("t", result).unexpected)
    lines += baseline_line("t", surprise);
  return lines;
}

TEST(Expectations, WithoutABaselineOnlyWhatIsWorseThanAWarningIsUnexpected) {
  EXPECT_EQ(failures(expecting(""), file_with({ran("a", warn), ran("b", skip)})), "");
  EXPECT_EQ(failures(expecting(""), file_with({ran("a", fail), ran("b", pass)})),
            "t,Fail\nt@a,Fail\n");
}

TEST(Expectations, AnyOtherStatusThanTheListedOneIsUnexpected) {
  const Expectations listed = expecting("t,Fail\nT@A- B,Fail");
  EXPECT_EQ(failures(listed, file_with({ran("a, b", fail)})), "");
  EXPECT_EQ(failures(listed, file_with({ran("a, b", crash)})), "t,Crash\nt@a- b,Crash\n");
  EXPECT_EQ(failures(listed, file_with({ran("a, b", skip)})), "t,Skip\nt@a- b,Skip\n");
}

TEST(Expectations, ATestsLineCoversSubtestsThatPiglitWouldNotReport) {
  EXPECT_EQ(failures(expecting("t,Fail"), file_with({unrun("a", fail), unrun("b", fail)})), "");
  EXPECT_EQ(failures(expecting("t,Crash"), file_with({ran("a", crash), ran("b", pass)})), "");
  EXPECT_EQ(failures(expecting("t,Fail"), file_with({ran("a", fail)})), "t@a,Fail\n");
}

TEST(Expectations, AnExactBaselineCoversNoOtherSubtest) {
  const Expectations exact = expecting("t,Crash\nt@a,Crash");
  EXPECT_EQ(failures(exact, file_with({ran("a", crash), ran("b", crash)})), "t@b,Crash\n");
  EXPECT_EQ(failures(exact, file_with({ran("a", crash), unrun("b", fail)})), "t@b,Fail\n");
}

TEST(Expectations, AFlakySubtestExcusesItsTestButNotTheOthers) {
  const Expectations flaky = expecting("", {}, {"@a$"});
  EXPECT_EQ(failures(flaky, file_with({ran("a", fail)})), "");
  EXPECT_TRUE(flaky.judge("t", file_with({ran("a", fail)})).known_flake);
  EXPECT_FALSE(flaky.judge("t", file_with({ran("a", pass)})).known_flake);
  EXPECT_EQ(failures(flaky, file_with({ran("a", fail), ran("b", fail)})), "t@b,Fail\n");
}

TEST(Expectations, AnyFailuresPastedAfterAnyBaselineLeaveNothingUnexpected) {
  EXPECT_TRUE(rc::check([] {
    const auto any_status = rc::gen::element(skip, pass, fail, timeout, crash);
    std::string baseline;
    std::vector<SubtestResult> subtests;
    for (const std::string name : {"", "a", "b", "c"}) {
      if (*rc::gen::arbitrary<bool>()) baseline += baseline_line("t", {name, *any_status});
      if (!name.empty())
        subtests.push_back((*rc::gen::arbitrary<bool>() ? ran : unrun)(name, *any_status));
    }
    const FileResult result = file_with(subtests);
    RC_ASSERT(failures(expecting(baseline + failures(expecting(baseline), result)), result) == "");
  }));
}

TEST(Expectations, TheDigestTellsTheListsApart) {
  EXPECT_EQ(expecting("t,Fail").digest(), expecting("# Why\nt,Fail,0.5\n").digest());
  EXPECT_NE(expecting("t,Fail").digest(), expecting("t,Crash").digest());
  EXPECT_NE(expecting("", {"t"}).digest(), expecting("", {}, {"t"}).digest());
}

TEST(BaselineUse, FindsLinesThatMatchNothing) {
  const Expectations listed =
      expecting("t,Fail\nt@A,Fail\nt@gone,Fail\nunread@any,Fail\nunreadable,Fail", {"^unread$"});
  BaselineUse use(listed);
  use.add({.entry = {"t"}, .verdict = attempt_with(fail)});
  use.add({.entry = {"unread"}});
  EXPECT_THAT(use.unmatched(),
              testing::ElementsAre(testing::Field(&BaselineLine::origin, "fails.txt:3"),
                                   testing::Field(&BaselineLine::origin, "fails.txt:5")));
}

}  // namespace
}  // namespace shoat
