// Makes the driver pass for a lesser or a later device, and aborts at what that device lacks.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "query.h"

namespace shoat::fault {

// A version is 10 * major + minor.
struct Pose {
  int device = 30;
  int platform = 30;
  bool minimal = false;
  bool has_compiler = true;

  int usable() const { return std::min(device, platform); }
  bool has_language(int version) const;
};

// Changes the calls of `table`, if any of `rules` is for a pose.
void strike_pose(std::span<const Rule> rules, Table& table);

// Nothing where the driver's own answer stands.
std::optional<cl_int> answer_as(const Pose& pose, cl_device_info query, Reply reply);
cl_int answer_version(const char* prefix, int version, Reply reply);

}  // namespace shoat::fault
