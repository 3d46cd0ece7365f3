#include "schedule/worker.h"

#include <fmt/core.h>

#include <limits>
#include <utility>

#include "base/overloaded.h"
#include "process/process_table.h"

namespace shoat {
namespace {

constexpr double no_deadline = std::numeric_limits<double>::infinity();

Command worker_command(const RunInfo& run, const EmptyCaches* own_caches) {
  Command command{.arguments = {run.tester, "--worker"}, .talks = true};
  if (own_caches != nullptr) command.environment = own_caches->environment();
  for (const std::string& pattern : run.options.subtests)
    command.arguments.insert(command.arguments.end(), {"--subtest", pattern});
  for (const auto& [flag, value] : {std::pair{"-platform", run.options.platform},
                                    {"-device", run.options.device},
                                    {"-version", run.options.cl_version}}) {
    // Even when empty, so that Piglit's variables cannot change the device of a resumed run.
    command.arguments.insert(command.arguments.end(), {flag, value});
  }
  std::ranges::move(loading_options(run.options), std::back_inserter(command.arguments));
  return command;
}

}  // namespace

double patient_seconds(double timeout) { return std::max(timeout, 5.0); }

Worker::Worker(ProcessHost& host, const RunInfo& run)
    : timeout_(run.options.timeout),
      patience_(patient_seconds(timeout_)),
      // Or the first attempt alone would meet a compiler that goes wrong now and then.
      own_caches_(run.options.empty_cache && run.options.repeat > 1
                      ? std::make_unique<EmptyCaches>()
                      : nullptr),
      child_(host, worker_command(run, own_caches_.get()), patience_) {}

WorkerNews Worker::take_news() {
  ChildNews raw = child_.take_news();
  WorkerNews news{std::move(raw.out), std::move(raw.err)};
  unread_ += raw.channel;
  read_messages(news);
  if (!raw.ending || news.death) return news;
  news.has_retired = is_retiring_ && raw.ending->is_clean();
  if (!news.has_retired) news.death = death_of(child_, *raw.ending);
  return news;
}

void Worker::read_messages(WorkerNews& news) {
  try {
    take_whole_lines(unread_, [&](std::string_view line) {
      std::visit([&](auto message) { accept(std::move(message), news); },
                 parse_worker_message(line));
    });
  } catch (const Error& error) {
    // The driver shares the worker's memory and descriptors.
    news.death = {Status::crash, fmt::format("garbled its messages ({})", error.what()), -SIGKILL};
  }
}

void Worker::accept(Ready ready, WorkerNews& /*news*/) {
  device_ = std::move(ready.device);
  first_resident_bytes_ = resident_bytes(child_.id());
  child_.allow(no_deadline);
  if (has_request_) child_.allow(patience_);
}

void Worker::accept(Event event, WorkerNews& news) {
  if (const auto* finished = std::get_if<Finished>(&event); finished && !device_) {
    refusal_ = finished->errors.at(0);
    news.death = {Status::fail, finished->reason, 1};
    return;
  }
  set_deadline(event);
  news.events.push_back(std::move(event));
}

void Worker::set_deadline(const Event& event) {
  if (const auto timeout = std::exchange(suspended_timeout_, std::nullopt)) child_.allow(*timeout);
  std::visit(Overloaded{
                 [this](const PhaseStarted& started) {
                   if (started.phase == Phase::build) child_.allow(timeout_);
                   if (started.phase == Phase::exit) child_.allow(patience_);
                   if (started.phase != Phase::reference) return;
                   suspended_timeout_ = child_.allowed_seconds();
                   child_.allow(no_deadline);
                 },
                 [this](const SubtestStarted& started) {
                   child_.allow(started.timeout > 0 ? started.timeout : timeout_);
                 },
                 [this](const Finished&) {
                   has_request_ = false;
                   child_.allow(no_deadline);
                 },
                 [this](const auto&) { child_.allow(patience_); },
             },
             event);
}

void Worker::request(const FileRequest& request) {
  has_request_ = true;
  if (device_) child_.allow(patience_);
  child_.send(to_line(request));
}

void Worker::retire() {
  is_retiring_ = true;
  child_.allow(patience_);
  child_.close_input();
}

bool Worker::has_grown() const {
  // Well above what loading a compiler and its libraries of built-ins takes.
  constexpr std::uint64_t most_growth = std::uint64_t{512} << 20;
  return resident_bytes(child_.id()) > first_resident_bytes_ + most_growth;
}

}  // namespace shoat
