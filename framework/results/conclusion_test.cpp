#include "results/conclusion.h"

#include <gmock/gmock.h>

#include "results/test_results.h"

namespace shoat {
namespace {

Expectations expecting_failure() {
  return Expectations({.baseline = {{"t", Status::fail}, {"t@a", Status::fail}}});
}

// Each attempt's log is its number.
TestRecord concluded(const std::vector<Status>& statuses, std::uint32_t repeat = 1,
                     const Expectations& expectations = Expectations()) {
  const RunInfo run{.options = {.repeat = repeat}};
  Conclusion conclusion(run, expectations, {"t", "/", "t.cl"});
  for (std::size_t i = 0; i < statuses.size(); ++i)
    conclusion.add(attempt_with(statuses[i], std::to_string(i)));
  return conclusion.finish();
}

TEST(SecondAttempt, IsForWhatIsUnexpected) {
  const auto is_needed = [](Status status, const Expectations& expectations) {
    return needs_second_attempt({"t"}, attempt_with(status).result, true, expectations);
  };
  EXPECT_TRUE(is_needed(Status::fail, Expectations()));
  EXPECT_FALSE(is_needed(Status::pass, Expectations()));
  EXPECT_FALSE(is_needed(Status::fail, expecting_failure()));
  EXPECT_TRUE(is_needed(Status::pass, expecting_failure()));
}

TEST(SecondAttempt, ConfirmsARefusedBuildOnlyFromAWarmWorker) {
  const FileResult refused{.status = Status::pass, .builds = {{.built = false}}};
  EXPECT_TRUE(needs_second_attempt({"t"}, refused, true, Expectations()));
  EXPECT_FALSE(needs_second_attempt({"t"}, refused, false, Expectations()));
}

TEST(SecondAttempt, IsNotForAFileThatTheDriverNeverSaw) {
  const FileResult malformed{.status = Status::fail};
  EXPECT_FALSE(needs_second_attempt({"t"}, malformed, true, Expectations()));
  EXPECT_FALSE(taints_worker(malformed));
  EXPECT_TRUE(taints_worker(attempt_with(Status::fail).result));
}

TEST(Conclusion, TheSecondAttemptStandsAndTheFirstIsKept) {
  const TestRecord record = concluded({Status::crash, Status::pass});
  EXPECT_EQ(record.verdict.out, "1");
  EXPECT_THAT(record.other_attempts, testing::ElementsAre(testing::Field(&Attempt::out, "0")));
  EXPECT_TRUE(record.flake);
  EXPECT_TRUE(record.unexpected.empty());
}

TEST(Conclusion, TwoBadStatusesAreAFailure) {
  EXPECT_FALSE(concluded({Status::crash, Status::fail}).unexpected.empty());
  EXPECT_FALSE(concluded({Status::fail, Status::fail}).flake);
}

TEST(Conclusion, WithRepeatTheWorstStandsAndOneOfEachOtherKindIsKept) {
  const TestRecord record =
      concluded({Status::pass, Status::crash, Status::fail, Status::pass, Status::crash}, 5);
  EXPECT_EQ(record.verdict.out, "1");
  EXPECT_EQ(record.attempts, 5U);
  EXPECT_EQ(record.other_attempts.size(), 2U);
}

TEST(Conclusion, WithRepeatAnUnexpectedPassIsWorseThanAnExpectedFailure) {
  EXPECT_EQ(concluded({Status::fail, Status::pass}, 2, expecting_failure()).verdict.out, "1");
}

TEST(Conclusion, ATestWithoutAnAttemptHasNotRun) {
  const TestRecord record = concluded({}, 1, expecting_failure());
  EXPECT_EQ(record.verdict.result.status, Status::notrun);
  EXPECT_TRUE(record.unexpected.empty());
}

}  // namespace
}  // namespace shoat
