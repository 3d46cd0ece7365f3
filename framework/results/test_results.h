#pragma once

// Makes results for the unit tests.

#include <algorithm>
#include <vector>

#include "results/record.h"

namespace shoat {

inline SubtestResult ran(std::string name, Status status) {
  return {.name = std::move(name), .status = status, .ran = true};
}

inline SubtestResult unrun(std::string name, Status status) {
  return {.name = std::move(name), .status = status};
}

// A file that reached the driver, with the status of its worst subtest.
inline FileResult file_with(std::vector<SubtestResult> subtests) {
  FileResult result{.device = DeviceIdentity{}, .status = Status::notrun};
  for (const SubtestResult& subtest : subtests)
    result.status = worst(result.status, subtest.status);
  result.subtests = std::move(subtests);
  return result;
}

inline Attempt attempt_with(Status status, std::string log = {}) {
  return {.result = file_with({ran("a", status)}), .out = std::move(log)};
}

}  // namespace shoat
