#include "verify/guard.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "plan/values.h"

namespace shoat {
namespace {

// A prime, so that no stride of a kernel maps the pattern onto itself.
constexpr std::size_t guard_period = 251;

// Bytes from 0x81 to 0xbe, which zeros, -1, small numbers and text do not have. As floats they
// are small, so adding to one changes it. Close seeds differ in every byte.
std::array<std::byte, guard_period> guard_pattern(std::uint64_t seed) {
  std::array<std::byte, guard_period> pattern{};
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    pattern[i] = static_cast<std::byte>(0x81 + (random_bits(0, i) % 62 + seed * 17) % 62);
  }
  return pattern;
}

}  // namespace

std::size_t guard_size_for(std::size_t buffer_size) {
  return std::clamp(buffer_size, smallest_guard, std::size_t{1} << 20);
}

void fill_guard(std::span<std::byte> guard, std::uint64_t seed) {
  const std::size_t period = std::min(guard_period, guard.size());
  std::memcpy(guard.data(), guard_pattern(seed).data(), period);
  repeat_prefix(guard, period);
}

std::optional<Overrun> find_overrun(std::span<const std::byte> guard, std::uint64_t seed) {
  const auto pattern = guard_pattern(seed);
  std::optional<Overrun> overrun;
  for (std::size_t start = 0; start < guard.size(); start += guard_period) {
    const std::size_t count = std::min(guard_period, guard.size() - start);
    if (std::memcmp(&guard[start], pattern.data(), count) == 0) continue;
    for (std::size_t i = 0; i < count; ++i) {
      if (guard[start + i] == pattern[i]) continue;
      overrun = Overrun{overrun ? overrun->first : start + i, start + i};
    }
  }
  return overrun;
}

}  // namespace shoat
