#include "schedule/device_check.h"

#include <fmt/core.h>

#include "base/capped_log.h"
#include "base/text.h"

namespace shoat {
namespace {

constexpr int start_up_tries = 3;

// A worker that is starting, with what it has printed.
struct Candidate {
  WorkerPtr worker;
  CappedLog log;
  int tries = 0;
};

void note_failed_start(Candidate& candidate, const Death& death,
                       const std::function<void(const std::string&)>& warn) {
  if (const auto& refusal = candidate.worker->refusal())
    throw NoDevice(refusal->message, refusal->hint);
  const std::string message = "the driver did not start: " + death.what;
  const std::string log(trim(candidate.log.text()));
  if (++candidate.tries == start_up_tries)
    throw NoStart(message, log.empty() ? "" : "it printed:\n" + log);
  warn(message + "; trying again");
  candidate.worker.reset();
  candidate.log = {};
}

// Returns the worker's death, or nothing once it has run the probe.
std::optional<Death> run_probe(ProcessHost& host, Worker& worker) {
  worker.request({});
  while (true) {
    host.wait(worker.seconds_left());
    const WorkerNews news = worker.take_news();
    for (const Event& event : news.events) {
      if (std::holds_alternative<Planned>(event)) worker.omit({});
      if (std::holds_alternative<Finished>(event)) return std::nullopt;
    }
    if (news.death) return news.death;
  }
}

}  // namespace

FirstWorkers start_workers(ProcessHost& host, const RunInfo& run, std::size_t count,
                           const std::function<void(const std::string&)>& warn) {
  std::vector<Candidate> candidates(count);
  std::optional<DeviceIdentity> device;
  while (!device) {
    double seconds = patient_seconds(run.options.timeout);
    for (Candidate& candidate : candidates) {
      if (!candidate.worker) candidate.worker = std::make_unique<Worker>(host, run);
      seconds = std::min(seconds, candidate.worker->seconds_left());
    }
    host.wait(seconds);
    for (Candidate& candidate : candidates) {
      const WorkerNews news = candidate.worker->take_news();
      candidate.log.append(news.out + news.err);
      if (news.death) {
        note_failed_start(candidate, *news.death, warn);
      } else if (candidate.worker->device()) {
        device = candidate.worker->device();
      }
    }
  }
  FirstWorkers first{std::move(*device)};
  for (Candidate& candidate : candidates) first.workers.push_back(std::move(candidate.worker));
  return first;
}

void require_same_device(const RunInfo& run, const DeviceIdentity& found) {
  if (found == run.device) return;
  throw Error(
      fmt::format(
          "the device or its driver has changed since the run began\n  then: {}\n  now:  {}",
          describe_fully(run.device), describe_fully(found)),
      "one run tests one driver: bring that one back, or start a new run");
}

std::optional<std::string> probe_device(ProcessHost& host, RunInfo run) {
  run.options.timeout = patient_seconds(run.options.timeout);
  for (int tries = 1;; ++tries) {
    Worker worker(host, run);
    const std::optional<Death> death = run_probe(host, worker);
    if (!death) return std::nullopt;
    if (death->status == Status::timeout) return "a trivial test " + death->what;
    if (worker.device()) return std::nullopt;
    if (tries == start_up_tries) return "the driver does not start: " + death->what;
  }
}

}  // namespace shoat
