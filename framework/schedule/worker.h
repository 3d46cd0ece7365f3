#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "process/child.h"
#include "results/record.h"
#include "results/worker_protocol.h"
#include "schedule/death.h"
#include "schedule/empty_caches.h"

namespace shoat {

// What a worker has done since it was last asked.
struct WorkerNews {
  std::string out;
  std::string err;
  std::vector<Event> events;
  std::optional<Death> death;
  bool has_retired = false;  // It has exited in order, after retire().
};

// A `cl-program-tester --worker`, with the deadline of whatever it is doing.
class Worker {
 public:
  Worker(ProcessHost& host, const RunInfo& run);

  // Call it after each ProcessHost::wait().
  WorkerNews take_news();

  // It may be asked before it has its device.
  void request(const FileRequest& request);
  void omit(const Omissions& omissions) const { child_.send(to_line(omissions)); }
  void retire();

  const std::optional<DeviceIdentity>& device() const { return device_; }

  // Why it found no device, if it said so.
  const std::optional<Diagnostic>& refusal() const { return refusal_; }

  bool has_grown() const;
  double seconds_left() const { return child_.seconds_left(); }

 private:
  void read_messages(WorkerNews& news);
  void accept(Ready ready, WorkerNews& news);
  void accept(Event event, WorkerNews& news);
  void set_deadline(const Event& event);

  double timeout_;
  double patience_;  // For what is no test's own work, such as loading the driver.
  std::unique_ptr<EmptyCaches> own_caches_;
  Child child_;
  std::string unread_;
  std::optional<DeviceIdentity> device_;
  std::optional<Diagnostic> refusal_;
  std::uint64_t first_resident_bytes_ = 0;
  // Set while it computes a reference. That is not the driver's time, and has no deadline.
  std::optional<double> suspended_timeout_;
  bool has_request_ = false;
  bool is_retiring_ = false;
};

using WorkerPtr = std::unique_ptr<Worker>;

// `timeout`, but not so short that a healthy driver could fail to load in it.
double patient_seconds(double timeout);

}  // namespace shoat
