#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/capped_log.h"
#include "results/journal.h"
#include "results/worker_protocol.h"
#include "schedule/death.h"

namespace shoat {

// An attempt at a test that is under way. It outlives the processes that crash in it, journals
// what they find, and sees to it that every planned subtest ends with a status.
class OpenAttempt {
 public:
  // It goes on from what an earlier session has journalled of `job`.
  OpenAttempt(Journal& journal, Job job);

  Job job() const { return job_; }
  const TestEntry& entry() const { return journal_->tests()[job_.test]; }

  void start_process();
  void enter(Phase phase) { phase_ = phase; }
  void add_output(std::string_view out, std::string_view err);
  void add_event(const Event& event);
  void add_death(const Death& death);
  void set_returncode(std::int64_t returncode) { attempt_.returncode = returncode; }

  // Keeps those of its first worker, the only one that can have run any.
  void note_files_before(const std::vector<std::string>& names);

  // Ends it without a process. The subtests that have no status yet get this one.
  void give_verdict(Status status, const std::string& reason);

  // The subtests that have their status already, or are on the skips list. Ask after Planned.
  Omissions omissions();

  bool has_begun() const { return attempt_.result.device.has_value(); }
  // Whether a subtest has crashed or hung, and others remain.
  bool needs_another_process() const;

  // Whether its last process hung or could not start.
  bool doubts_device() const { return doubts_device_; }

  // What it comes to, once no subtest is left.
  const FileResult& conclude();
  Attempt close();

 private:
  void blame_subtest(const SubtestStarted& started, Status status, const std::string& reason);
  void repeat_last_subtest_if_none_is_left();
  void show_own_problem();

  Journal* journal_;
  Job job_;
  Attempt attempt_;
  CappedLog out_;
  CappedLog err_;
  Attempt unjournalled_;  // Its `out` and `err`, since the journal last kept an event.
  std::size_t room_in_journal_ = 2 * CappedLog::kept_at_each_end;  // For those.
  std::string last_output_;                                        // Of the present process.
  std::optional<Phase> phase_;                                     // An external command has none.
  std::optional<SubtestStarted> running_;
  std::vector<std::uint64_t> building_for_;  // The subtests that alone need the current build.
  bool has_verdict_ = false;
  bool doubts_device_ = false;
};

// Whether its process crashed or hung after all its subtests had ended.
bool died_at_exit(const FileResult& result);

// Whether its last process never got as far as having a device.
bool died_at_start_up(const FileResult& result);

}  // namespace shoat
