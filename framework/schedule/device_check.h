#pragma once

// Whether there is a device, and whether it is still there.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "schedule/worker.h"

namespace shoat {

// A worker has said why it has no device to use.
class NoDevice : public Error {
 public:
  using Error::Error;
};

// The driver crashed or hung as it was loaded, each time.
class NoStart : public Error {
 public:
  using Error::Error;
};

struct FirstWorkers {
  DeviceIdentity device;
  std::vector<WorkerPtr> workers;
};

// Starts `count` workers, and returns as soon as one has the device. Throws if there is none.
// A driver may crash or hang as it starts, twice; `warn` is told.
FirstWorkers start_workers(ProcessHost& host, const RunInfo& run, std::size_t count,
                           const std::function<void(const std::string&)>& warn);

// Throws unless `found` is the device and driver of `run`.
void require_same_device(const RunInfo& run, const DeviceIdentity& found);

// Gives a trivial launch to a fresh process. Returns what happened if it could not start, or
// hung. A wrong result or a crash is an answer: a run of those still tells the truth, and fast.
// No other child may be running.
std::optional<std::string> probe_device(ProcessHost& host, RunInfo run);

}  // namespace shoat
