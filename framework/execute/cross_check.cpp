#include "execute/cross_check.h"

#include <fmt/core.h>

#include "execute/explain.h"
#include "execute/picture.h"
#include "verify/distances.h"

namespace shoat {

void cross_check(const CrossCheck& check, std::vector<TestMemory>& memories,
                 SubtestResult& result) {
  TestMemory& memory = memories[check.memory.index];
  const TestMemory& other = memories[check.other.index];
  // Unlike, so that two reads that do nothing do not agree.
  const std::array read{memory.read_over(std::byte{0}), other.read_over(std::byte{0x7f})};
  const std::span<const std::byte> ours = read[0].bytes();
  const std::span<const std::byte> theirs = read[1].bytes();
  if (ours.size() == theirs.size() && std::memcmp(ours.data(), theirs.data(), ours.size()) == 0)
    return;

  if (check.measure == CrossCheck::Measure::equality) {
    const Values expected{check.type, theirs.size() / check.type.size(),
                          scalars_in(theirs, check.type)};
    const Check same{check.location, check.memory, {expected, {Tolerance::Kind::bits}}};
    const Comparison comparison = compare(same.expectation, {}, ours, false);
    // Only padding differs, which a kernel that stores a vector of three is free to write.
    if (comparison.wrong.all() == 0) return;
    Mismatch& mismatch = result.mismatches.emplace_back(explain(comparison, same, memory.plan()));
    mismatch.argument += " against " + other.plan().label;
    if (const auto& image = memory.plan().image)
      mismatch.picture = picture_of(*image, same, ours, comparison.is_wrong);
    return;
  }
  const bool is_rms = check.measure == CrossCheck::Measure::rms;
  const double distance = is_rms ? root_mean_square_difference(check.type, ours, theirs)
                                 : histogram_distance(ours, theirs);
  if (distance <= check.tolerance) return;
  result.errors.push_back(
      {check.location.place(),
       fmt::format("the {} of {} from {} is {:.6g}, over the tolerance of {}",
                   is_rms ? "root mean square difference" : "histogram distance",
                   memory.plan().label, other.plan().label, distance, check.tolerance)});
}

}  // namespace shoat
