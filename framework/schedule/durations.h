#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "results/record.h"

namespace shoat {

// For guesses that decide only the order of a run. A file of over 4 KiB is not read.
bool is_small_and_has(const TestEntry& test, std::string_view text);

// How long tests took on one device, kept in the user's cache folder. It decides only the order
// of a run and its estimate of the time left, so a missing or unwritable cache is no error.
class Durations {
 public:
  explicit Durations(const DeviceIdentity& device);

  // For a file that has never run, a guess from its size and its text.
  double expected_seconds(const TestEntry& test) const;

  void add(const TestRecord& record);
  void save() const;

 private:
  std::string path_;
  std::unordered_map<std::uint64_t, double> earlier_;
  std::unordered_map<std::uint64_t, double> measured_;
};

}  // namespace shoat
