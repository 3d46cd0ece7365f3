#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "results/record.h"

namespace shoat {

// How long tests took on one device, kept in the user's cache folder. It decides only the order
// of a run and its estimate of the time left, so a missing or unwritable cache is no error.
class Durations {
 public:
  explicit Durations(const DeviceIdentity& device);

  std::optional<double> seconds_of(const TestEntry& test) const;

  void add(const TestRecord& record);
  void save() const;

 private:
  std::string path_;
  std::unordered_map<std::uint64_t, double> earlier_;
  std::unordered_map<std::uint64_t, double> measured_;
};

}  // namespace shoat
