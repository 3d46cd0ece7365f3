#include "repro/accepted.h"

#include <algorithm>

namespace shoat::repro {
namespace {

// How far, up to `most`, values are accepted without a break. That at distance 0 is.
template <class AcceptsAt>
Bits reach(Bits most, AcceptsAt accepts_at) {
  Bits good = 0;
  Bits bad = 0;
  while (bad == 0) {
    if (good == most) return most;
    const Bits next = good + std::min(std::max<Bits>(good, 1), most - good);
    (accepts_at(next) ? good : bad) = next;
  }
  while (bad - good > 1) {
    const Bits middle = good + (bad - good) / 2;
    (accepts_at(middle) ? good : bad) = middle;
  }
  return good;
}

std::vector<Bits> ranks_to_probe(Scalar scalar, std::vector<Bits> seeds) {
  seeds.push_back(0);
  if (is_float(scalar)) {
    for (const Bits sign : {Bits{0}, sign_bit(scalar)}) {
      seeds.insert(seeds.end(),
                   {sign, sign | 1, sign | infinity_bits(scalar),
                    sign | (infinity_bits(scalar) - 1), sign | (infinity_bits(scalar) + 1)});
    }
  }
  std::vector<Bits> ranks{0, all_bits(scalar)};
  for (const Bits seed : seeds) ranks.push_back(rank_of(scalar, seed));
  std::ranges::sort(ranks);
  ranks.erase(std::unique(ranks.begin(), ranks.end()), ranks.end());
  return ranks;
}

}  // namespace

std::vector<ValueRange> accepted_ranges(Scalar scalar, const std::vector<Bits>& seeds,
                                        const Accepts& accepts) {
  const std::vector<Bits> probes = ranks_to_probe(scalar, seeds);
  const auto holds = [&](Bits rank) { return accepts(at_rank(scalar, rank)); };
  std::vector<ValueRange> ranges;
  Bits unsettled = 0;  // The lowest rank that may still start a range.
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const Bits probe = probes[i];
    const Bits last = i + 1 < probes.size() ? probes[i + 1] - 1 : probe;
    if (!holds(probe)) {
      unsettled = probe + 1;
      continue;
    }
    const Bits low = probe - reach(probe - unsettled, [&](Bits by) { return holds(probe - by); });
    const Bits high = probe + reach(last - probe, [&](Bits by) { return holds(probe + by); });
    if (ranges.empty() || ranges.back().high + 1 != low) ranges.push_back({low});
    ranges.back().high = high;
    unsettled = high + 1;
  }
  for (ValueRange& range : ranges)
    range = {at_rank(scalar, range.low), at_rank(scalar, range.high)};
  return ranges;
}

std::vector<ValueRange> accepted_steps(std::int64_t step, const Accepts& accepts) {
  const auto bits_of = [](std::int64_t number) { return Bits{static_cast<std::uint32_t>(number)}; };
  std::vector<ValueRange> ranges;
  for (std::int64_t near = -step; near <= step; ++near) {
    if (!accepts(bits_of(near))) continue;
    const std::int64_t room = near == 0 ? 0 : (near < 0 ? INT32_MIN : INT32_MAX) - near;
    const std::int64_t far = near + room / step * step;
    ranges.push_back({bits_of(std::min(near, far)), bits_of(std::max(near, far)), bits_of(step)});
  }
  return ranges;
}

}  // namespace shoat::repro
