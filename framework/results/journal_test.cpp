#include "results/journal.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "base/text.h"
#include "results/test_results.h"

namespace shoat {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// A journal of the tests 0, 1 and 2.
class JournalTest : public testing::Test {
 protected:
  void SetUp() override {
    Journal::create(path, {.test_count = 3}, Expectations({.skips = {"slow"}}),
                    {{"t0"}, {"t1"}, {"t2"}});
  }
  void TearDown() override { std::filesystem::remove(path); }

  Journal open() const { return {path, LineFile::Access::append}; }
  void rewrite(const std::string& text) const { std::ofstream(path, std::ios::binary) << text; }

  void finish(std::uint32_t test, Status status = Status::pass, std::uint32_t wanted = 1) const {
    Journal journal = open();
    journal.add_attempt({test, 0}, attempt_with(status, "log " + std::to_string(test)), wanted);
    journal.flush();
  }

  void start_test_1(bool after_crash) const {
    Journal journal = open();
    journal.begin_session(after_crash);
    journal.add_event({1, 0}, Planned{.subtests = {"a", "b"}});
    journal.add_event({1, 0}, SubtestFinished{0, ran("a", Status::pass)});
    journal.flush();
  }

  const std::string path = testing::TempDir() + "journal-" + std::to_string(getpid());
};

TEST_F(JournalTest, KeepsTheRunAndItsAttempts) {
  finish(0);
  finish(2, Status::fail, 2);
  Journal journal = open();
  EXPECT_TRUE(journal.expectations().skips("slow"));
  EXPECT_THAT(journal.unfinished_jobs(), ElementsAre(Job{1, 0}, Job{2, 1}));
  EXPECT_EQ(journal.record_of(0).verdict.out, "log 0");
}

TEST_F(JournalTest, DropsALastLineThatIsTornAnywhere) {
  finish(0);
  const std::size_t intact = std::filesystem::file_size(path);
  finish(1);
  const std::string whole = read_file(path);
  for (const std::size_t size : {intact + 1, (intact + whole.size()) / 2, whole.size() - 1}) {
    rewrite(whole.substr(0, size));
    finish(2);
    EXPECT_THAT(open().unfinished_jobs(), ElementsAre(Job{1, 0})) << size;
    EXPECT_EQ(open().record_of(2).verdict.out, "log 2");
  }
}

TEST_F(JournalTest, LosesOnlyWhatStoodInAHole) {
  for (const std::uint32_t test : {0U, 1U, 2U}) finish(test);
  rewrite(replace_all(read_file(path), "log 1\"", std::string(6, '\0')));
  EXPECT_THAT(open().unfinished_jobs(), ElementsAre(Job{1, 0}));
  EXPECT_EQ(open().record_of(2).verdict.out, "log 2");
}

TEST_F(JournalTest, RefusesANewerVersionAndLeavesItAlone) {
  const std::string newer =
      replace_all(read_file(path), "\"format_version\":1", "\"format_version\":99") + "torn";
  rewrite(newer);
  EXPECT_THAT([this] { open(); }, ThrowsMessage<Error>(HasSubstr("version is 99")));
  EXPECT_EQ(read_file(path), newer);
}

TEST_F(JournalTest, RefusesAListOfTestsThatIsCutShort) {
  std::filesystem::resize_file(path, std::filesystem::file_size(path) - 1);
  EXPECT_THAT([this] { open(); }, ThrowsMessage<Error>(HasSubstr("cut short")));
}

TEST_F(JournalTest, BelievesNoEndlessNumberOfAttempts) {
  finish(0);
  const std::string whole = read_file(path);
  rewrite(replace_all(whole, "\"wanted\":1", "\"wanted\":100001"));
  EXPECT_THAT(open().unfinished_jobs(), ElementsAre(Job{0, 0}, Job{1, 0}, Job{2, 0}));
  rewrite(replace_all(whole, "\"repeat\":1", "\"repeat\":2147483648"));
  EXPECT_THAT([this] { open(); }, ThrowsMessage<Error>(HasSubstr("out of range")));
}

TEST_F(JournalTest, KeepsTheSubtestsOfAJobThatWasCutShort) {
  start_test_1(false);
  EXPECT_EQ(open().record_of(1).verdict.result.status, Status::incomplete);
  EXPECT_THAT(open().take_partial_attempt({1, 0}).result.subtests,
              ElementsAre(ran("a", Status::pass), unrun("b", Status::notrun)));
}

TEST_F(JournalTest, CountsOnlyACrashAndOnlyAgainstWhatWasRunning) {
  finish(0);
  start_test_1(false);
  start_test_1(false);
  EXPECT_FALSE(open().strikes().is_suspect(1));
  open().begin_session(true);
  open().begin_session(true);
  const Strikes strikes = open().strikes();
  EXPECT_THAT((std::vector{strikes.is_suspect(0), strikes.is_suspect(1), strikes.is_suspect(2)}),
              ElementsAre(false, true, false));
  EXPECT_FALSE(strikes.is_out(1));
  EXPECT_FALSE(open().has_lost_device());
}

TEST_F(JournalTest, KeepsAWishForASecondAttempt) {
  for (const std::uint32_t test : {0U, 1U, 2U}) finish(test);
  Journal journal = open();
  journal.want_second_attempts({0, 2});
  journal.flush();
  EXPECT_THAT(open().unfinished_jobs(), ElementsAre(Job{0, 1}, Job{2, 1}));
}

TEST_F(JournalTest, ALostDeviceDiscardsTheResultsOfItsSuspects) {
  finish(0);
  finish(1, Status::timeout);
  open().add_device_loss({1});
  EXPECT_THAT(open().unfinished_jobs(), ElementsAre(Job{1, 0}, Job{2, 0}));
  EXPECT_TRUE(open().strikes().is_suspect(1));
  EXPECT_TRUE(open().has_lost_device());
  open().begin_session(false);
  EXPECT_FALSE(open().has_lost_device());
}

}  // namespace
}  // namespace shoat
