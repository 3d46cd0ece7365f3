#pragma once

// What a run of a suite is made of, and what it leaves. A "test" here is one file or one external
// command, as in Piglit's results.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "results/result.h"

namespace shoat {

struct TestEntry {
  std::string name;                  // Lower case, with @ between its groups.
  std::string directory;             // The working directory; absolute.
  std::string file;                  // From `directory`. Empty for an external command.
  std::vector<std::string> command;  // A program that speaks Piglit's protocol.
  DriverPath variation;              // Of a file. Its name ends in it.
};

// One go at a test, through however many processes its crashes and hangs called for.
struct Attempt {
  FileResult result;
  std::string out;
  std::string err;
  std::int64_t returncode = 0;  // Negative for a signal.
  double start = 0;             // Seconds since 1970.
  double end = 0;
  std::vector<std::string> files_before;  // In the same worker. Kept when the test is run again.
};

// A status that is not the expected one.
struct Surprise {
  std::string subtest;  // Empty for the test itself.
  Status status = Status::fail;
  std::optional<Status> expected;  // From the baseline.
};

struct TestRecord {
  TestEntry entry;
  std::string command;  // For a shell, to run it again.
  Attempt verdict;
  std::vector<Attempt> other_attempts;  // One for each other set of statuses that was seen.
  std::uint64_t attempts = 0;
  bool flake = false;
  std::vector<Surprise> unexpected;
};

struct BaselineLine {
  std::string name;
  Status status = Status::fail;
  std::string origin;  // "FILE:LINE".
};

struct RunOptions {
  std::string platform;
  std::string device;
  std::string cl_version;
  std::vector<std::string> subtests;  // Patterns. With any, the other subtests are left out.
  bool empty_cache = false;
  bool bisect = false;
  std::uint32_t jobs = 1;
  double timeout = 60;
  bool isolate = false;
  bool run_lines = false;  // Of clspv's tests.
  double sweep_scale = 1;
  std::vector<Variation> vary;
  std::uint32_t repeat = 1;
  std::uint32_t max_fails = 0;  // 0 for no limit.
};

struct Shard {
  std::uint32_t index = 1;
  std::uint32_t count = 1;
};

struct RunInfo {
  std::string name;
  bool named = false;    // By --name, and not after its folder.
  std::string revision;  // Of the driver, in the user's words.
  std::string shoat_version;
  std::string tester;
  DeviceIdentity device;
  std::vector<std::string> environment;  // NAME=VALUE, of those that choose the driver.
  RunOptions options;
  Shard shard;
  bool filtered = false;  // Some tests of its paths were left out, other than by sharding.
  std::uint64_t test_count = 0;
  std::string suite_digest;  // Of the tests of all shards. Empty when there is one shard.
  std::string expectations_digest;
  double start = 0;
  double end = 0;
  bool finished = false;
  std::vector<BaselineLine> unmatched_baseline;

  bool is_piglits() const { return shoat_version.empty(); }
};

// Added to a test with a problem that none of its subtests has, such as a crash after the last.
inline constexpr std::string_view exit_subtest_name = "(exit)";
inline bool is_exit_subtest(const SubtestResult& subtest) {
  return !subtest.ran && subtest.line == 0 && subtest.name.starts_with(exit_subtest_name);
}

// Its device and driver, and the revision if it has one.
std::string describe_driver(const RunInfo& run);

// The tester's options that change what a file stands for.
std::vector<std::string> loading_options(const RunOptions& options);

// Seconds since 1970.
double wall_clock();

// What a test took, without the start of its worker where that is known.
double own_seconds(const TestRecord& record);

// A shell command that runs `entry` as `run` did. With a `subtest`, only that one.
std::string repeat_command(const RunInfo& run, const TestEntry& entry, const FileResult& result,
                           std::string_view subtest = {});

// The command that repeats `record`, or only its `subtest` if that is not null and can run alone.
std::string command_for(const RunInfo& run, const TestRecord& record, const SubtestResult* subtest);

// NAME=VALUE for each of Piglit's variables, so that an external command uses the run's device.
std::vector<std::string> piglit_environment(const RunInfo& run);

}  // namespace shoat
