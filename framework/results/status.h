#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shoat {

// Piglit's statuses. Where several results make one, the highest stands.
enum class Status : std::uint8_t {
  notrun,
  skip,
  pass,
  warn,
  dmesg_warn,
  fail,
  dmesg_fail,
  timeout,
  crash,
  incomplete,
};

// The order in which reports list them.
inline constexpr std::array statuses_best_first{
    Status::pass, Status::skip,       Status::notrun,  Status::warn,  Status::dmesg_warn,
    Status::fail, Status::dmesg_fail, Status::timeout, Status::crash, Status::incomplete};

constexpr Status worst(Status a, Status b) { return std::max(a, b); }
constexpr bool is_problem(Status status) { return status > Status::pass; }

std::string_view name_of(Status status);
std::optional<Status> parse_status(std::string_view name);

}  // namespace shoat
