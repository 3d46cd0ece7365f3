#include "verify/guard.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <vector>

namespace shoat {
namespace {

std::vector<std::byte> fresh_guard(std::uint64_t seed) {
  std::vector<std::byte> guard(smallest_guard);
  fill_guard(guard, seed);
  return guard;
}

RC_GTEST_PROP(Guard, SeesOneOrdinaryByteAnywhere, ()) {
  const auto seed = *rc::gen::inRange<std::uint64_t>(0, 1000);
  std::vector<std::byte> guard = fresh_guard(seed);
  RC_ASSERT(!find_overrun(guard, seed).has_value());

  const auto offset = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, guard.size()));
  guard[offset] = static_cast<std::byte>(*rc::gen::resize(100, rc::gen::inRange(-64, 129)));
  const Overrun overrun = find_overrun(guard, seed).value();
  RC_ASSERT(overrun.first == offset && overrun.last == offset);
}

TEST(Guard, SeesACopyOfAnotherBuffersGuard) {
  for (std::uint64_t other = 1; other < 62; ++other) {
    std::vector<std::byte> guard = fresh_guard(0);
    guard[0] = fresh_guard(other)[0];
    EXPECT_TRUE(find_overrun(guard, 0)) << other;
  }
}

}  // namespace
}  // namespace shoat
