#include "schedule/lane.h"

#include <limits>
#include <utility>

#include "schedule/device_check.h"

namespace shoat {

void Lane::begin(OpenAttempt attempt) {
  attempt_ = std::move(attempt);
  attempt_->start_process();
  if (!attempt_->entry().file.empty()) return begin_file();
  // A device may allow only one context.
  kill_worker();
  files_before_.clear();
  command_ = std::make_unique<ExternalCommand>(host_, run_, *attempt_);
}

void Lane::begin_file() {
  if (!worker_) {
    worker_ = std::make_unique<Worker>(host_, run_);
    files_before_.clear();
  } else if (!last_file_.empty()) {
    files_before_.push_back(last_file_);
  }
  const TestEntry& entry = attempt_->entry();
  last_file_ = entry.name;
  attempt_->enter(worker_->device() ? Phase::parse : Phase::start_up);
  worker_->request({entry.directory, entry.file, entry.variation});
}

Lane::State Lane::advance() {
  if (worker_) return advance_worker();
  if (!command_) return State::idle;
  if (!command_->advance(*attempt_)) return State::busy;
  command_.reset();
  return State::process_gone;
}

Lane::State Lane::advance_worker() {
  const bool was_starting = !worker_->device();
  const WorkerNews news = worker_->take_news();
  const auto& device = worker_->device();
  if (device) require_same_device(run_, *device);
  if (!attempt_) {
    if (news.death) kill_worker();
    return State::idle;
  }

  if (was_starting && device) attempt_->enter(Phase::parse);
  attempt_->add_output(news.out, news.err);
  const bool file_done = pass_on(news.events);
  if (!news.death && !news.has_retired) return file_done ? State::file_done : State::busy;
  if (news.death) attempt_->add_death(*news.death);
  kill_worker();
  return State::process_gone;
}

// Returns whether the file has finished.
bool Lane::pass_on(const std::vector<Event>& events) {
  for (const Event& event : events) {
    attempt_->add_event(event);
    if (std::holds_alternative<Planned>(event)) worker_->omit(attempt_->omissions());
  }
  const bool finished = !events.empty() && std::holds_alternative<Finished>(events.back());
  if (finished) attempt_->enter(Phase::exit);
  return finished;
}

void Lane::retire_worker() { worker_->retire(); }

OpenAttempt Lane::take_attempt() { return *std::exchange(attempt_, std::nullopt); }

double Lane::seconds_left() const {
  if (worker_) return worker_->seconds_left();
  return command_ ? command_->seconds_left() : std::numeric_limits<double>::infinity();
}

}  // namespace shoat
