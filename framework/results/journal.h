#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "results/events.h"
#include "results/expectations.h"
#include "results/json.h"
#include "results/line_file.h"
#include "results/record.h"
#include "results/strikes.h"

namespace shoat {

inline constexpr std::uint32_t most_repeats = 100'000;

// One attempt at one test.
struct Job {
  std::uint32_t test = 0;  // An index into Journal::tests().
  std::uint32_t attempt = 0;

  auto operator<=>(const Job&) const = default;
};

// All that a run needs to go on after any interruption, written as it happens. Results stay on
// the disk; only their places are kept in memory. docs/results.md has the format.
class Journal {
 public:
  static void create(const std::string& path, const RunInfo& run, const Expectations& expectations,
                     const std::vector<TestEntry>& tests);

  Journal(const std::string& path, LineFile::Access access);
  Journal(const Journal&) = delete;

  const RunInfo& run() const { return *run_; }
  const Expectations& expectations() const { return expectations_; }
  const std::vector<TestEntry>& tests() const { return tests_; }

  // The tester may have moved since the run began.
  void use_tester(std::string path) { run_->tester = std::move(path); }

  // Call it before anything else is added. `after_crash` says that the last process to write
  // here never ended in order, which counts against the tests that it was running.
  void begin_session(bool after_crash, const MachineState& machine = {});

  // Keeps what a job that is cut short should not have to repeat, and with it `traces`: the
  // return code so far, and the output since the last event that was kept. Returns whether it did.
  bool add_event(Job job, const Event& event, const Attempt& traces = {});

  // The test is settled once it has `wanted` attempts.
  void add_attempt(Job job, const Attempt& attempt, std::uint32_t wanted);

  // Unsettles `tests`, which have had one attempt.
  void want_second_attempts(const std::vector<std::uint32_t>& tests);

  // Counts a lost device against `tests`, and discards their results, which it may have caused.
  void add_device_loss(const std::set<std::uint32_t>& tests);

  void flush() { file_.flush(); }

  // Waits for the disk if a job has started since the last call, so that a test that takes the
  // machine down is known afterwards.
  void sync_starts();

  bool is_settled(std::uint32_t test) const;
  std::vector<Job> unfinished_jobs() const;

  const Strikes& strikes() const { return strikes_; }

  // Whether the last session ended because the device stopped answering.
  bool has_lost_device() const { return has_lost_device_; }

  // What an earlier session found before `job` was cut short.
  Attempt take_partial_attempt(Job job);

  // A test that is not settled is `notrun` or `incomplete`, or has its first attempt's verdict.
  TestRecord record_of(std::uint32_t test);

 private:
  struct Progress {
    std::map<std::uint32_t, LineFile::Span> attempts;
    std::uint32_t wanted = 1;
  };

  // What the events of a job that was cut short come to.
  struct Partial {
    Attempt attempt;
    std::uint64_t programs = 0;  // Up to the furthest that was built, however often.
    std::set<std::uint64_t> subtests;
  };

  void replay(std::string_view line, LineFile::Span span);
  bool is_in_header() const;
  void read_header(const Json& header);
  void apply(const Json& entry, LineFile::Span span);
  void apply_event(Job job, const Json& entry);
  void apply_strikes(const Json& entry);
  void add(const Json& entry);

  std::string path_;
  std::optional<RunInfo> run_;
  ExpectationLists lists_;  // Only while the file is being opened.
  std::uint64_t baseline_left_ = 0;
  Expectations expectations_;
  std::vector<TestEntry> tests_;
  std::vector<Progress> progress_;
  Strikes strikes_;
  std::map<Job, Partial> partial_attempts_;
  std::set<Job> running_;  // In the last session.
  MachineState machine_;   // As the last session found it.
  bool has_lost_device_ = false;
  bool has_unsynced_start_ = false;
  LineFile file_;  // Last, because opening it fills the others.
};

}  // namespace shoat
