#include "schedule/durations.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "base/atomic_file.h"
#include "base/digest.h"
#include "base/environment.h"

namespace shoat {
namespace {

// Empty when the user has no home.
std::string cache_path(const DeviceIdentity& device) {
  std::filesystem::path folder = environment_variable("XDG_CACHE_HOME");
  if (!folder.is_absolute())
    folder = std::filesystem::path(environment_variable("HOME")) / ".cache";
  if (!folder.is_absolute()) return "";
  // Not the driver's version, which changes every night.
  return folder / "shoat" / ("durations-" + Digest().add(device.platform).add(device.name).hex());
}

// The name and not the path, since CI checks a suite out in a new place each time.
std::uint64_t key_of(const TestEntry& test) { return Digest().add(test.name).value(); }

}  // namespace

Durations::Durations(const DeviceIdentity& device) : path_(cache_path(device)) {
  std::ifstream file(path_);
  std::uint64_t key = 0;
  for (double seconds = 0; file >> key >> seconds;) earlier_[key] = seconds;
}

std::optional<double> Durations::seconds_of(const TestEntry& test) const {
  const auto known = earlier_.find(key_of(test));
  return known != earlier_.end() ? std::optional(known->second) : std::nullopt;
}

void Durations::add(const TestRecord& record) {
  const Attempt& verdict = record.verdict;
  // One that needed a second attempt also costs the start of a worker.
  const double seconds = record.attempts == 1 ? own_seconds(record) : verdict.end - verdict.start;
  if (seconds > 0) measured_[key_of(record.entry)] = seconds * static_cast<double>(record.attempts);
}

void Durations::save() const {
  constexpr std::size_t most_kept = 50'000;
  if (path_.empty() || measured_.empty()) return;
  auto kept = measured_;
  for (const auto& entry : earlier_) {
    if (kept.size() < most_kept) kept.insert(entry);
  }
  try {
    std::filesystem::create_directories(std::filesystem::path(path_).parent_path());
    AtomicFile file(path_);
    for (const auto& [key, seconds] : kept) file.append(fmt::format("{} {:.4g}\n", key, seconds));
    file.commit();
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace shoat
