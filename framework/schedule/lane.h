#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "schedule/external_command.h"
#include "schedule/open_attempt.h"
#include "schedule/worker.h"

namespace shoat {

// One of the -j places where a test runs. It has at most one process at a time.
class Lane {
 public:
  enum class State {
    idle,
    busy,
    file_done,     // The worker lives. Either retire it, or take the attempt and keep it.
    process_gone,  // Take the attempt.
  };

  // `worker` may be null.
  Lane(ProcessHost& host, const RunInfo& run, WorkerPtr worker)
      : host_(host), run_(run), worker_(std::move(worker)) {}

  void begin(OpenAttempt attempt);

  // Call it after each ProcessHost::wait().
  State advance();

  // The attempt stays here until the worker is gone, since a driver can still crash as it exits.
  void retire_worker();
  void kill_worker() { worker_.reset(); }

  bool is_idle() const { return !attempt_; }
  OpenAttempt& attempt() { return *attempt_; }
  OpenAttempt take_attempt();

  // The tests that the worker of the latest attempt had run before it.
  const std::vector<std::string>& files_before() const { return files_before_; }

  bool is_warm() const { return !files_before_.empty(); }
  // Its attempt has found nothing yet, and its worker is still starting.
  bool awaits_worker() const {
    return attempt_ && !attempt_->has_begun() && worker_ && !worker_->device();
  }
  bool worker_has_grown() const { return worker_->has_grown(); }
  double seconds_left() const;

 private:
  void begin_file();
  State advance_worker();
  bool pass_on(const std::vector<Event>& events);

  ProcessHost& host_;
  const RunInfo& run_;
  WorkerPtr worker_;
  std::unique_ptr<ExternalCommand> command_;
  std::optional<OpenAttempt> attempt_;
  std::vector<std::string> files_before_;
  std::string last_file_;  // Empty while the worker has run none.
};

}  // namespace shoat
