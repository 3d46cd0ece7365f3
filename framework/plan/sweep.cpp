#include "plan/sweep.h"

#include <cmath>

#include "plan/rank.h"

namespace shoat {
namespace {

using Range = RandomScalars::Range;

std::vector<Bits> edges_of(const Sweep& sweep, Scalar scalar) {
  const std::vector<Bits>& all = edge_cases(scalar);
  if (!sweep.range) {
    const auto first = std::span(all).first(std::min(all.size(), sweep.crossed));
    return {first.begin(), first.end()};
  }
  const Range range = *sweep.range;
  std::vector<Bits> edges{range.high};
  if (range.low != range.high) edges.push_back(range.low);
  for (const Bits edge : all) {
    if (edges.size() >= sweep.crossed) break;
    const Bits rank = rank_of(scalar, edge);
    if (rank_of(scalar, range.low) < rank && rank < rank_of(scalar, range.high))
      edges.push_back(edge);
  }
  return edges;
}

// Of either sign, with an exponent from `lowest` to `highest`, as far as the type has them.
Bits float_of_size(Scalar scalar, int lowest, int highest, Bits random, Bits choice) {
  const FloatFormat format = format_of(scalar);
  const auto first = static_cast<Bits>(std::max(lowest + format.exponent_bias, 0));
  const int top = std::min(highest, format.exponent_bias) + format.exponent_bias;
  const auto last = static_cast<Bits>(top);
  const Bits exponent = first + ((choice & 0xffff) * (last - first + 1) >> 16);
  const Bits fraction_mask = (Bits{1} << format.fraction_bits) - 1;
  return (random & (sign_bit(scalar) | fraction_mask)) | exponent << format.fraction_bits;
}

// Few significant bits give whole numbers, and ties for every rounding.
Bits shortened(Bits bits, unsigned most_cleared, Bits choice) {
  return bits & ~Bits{0} << ((choice >> 16 & 0xffff) * (most_cleared + 1) >> 16);
}

// Any bits alone would almost never give a number at which sin, exp or asin is hard.
Bits varied_float(Scalar scalar, unsigned kind, Bits random, Bits choice) {
  const auto fraction_bits = static_cast<unsigned>(format_of(scalar).fraction_bits);
  switch (kind) {
    case 0: return float_of_size(scalar, -3, 1, random, choice);
    case 1: return float_of_size(scalar, -4, 9, random, choice);
    case 2: return float_of_size(scalar, -30, 30, random, choice);
    case 3: return shortened(float_of_size(scalar, -2, 7, random, choice), fraction_bits, choice);
    case 4: return shortened(float_of_size(scalar, -26, 65, random, choice), fraction_bits, choice);
    default: return quieted(scalar, random & all_bits(scalar));
  }
}

Bits varied_integer(Scalar scalar, unsigned kind, Bits random, Bits choice) {
  if (kind > 4) return random;
  const auto width = static_cast<unsigned>(8 * size_of(scalar));
  const auto length = static_cast<unsigned>(1 + (choice & 0xffff) % (kind == 0 ? 7 : width));
  Bits magnitude = random >> (64 - length);
  if (kind > 2) magnitude = shortened(magnitude, length - 1, choice);
  return is_signed_integer(scalar) && (choice >> 32 & 1) != 0 ? 0 - magnitude : magnitude;
}

Bits random_within(Scalar scalar, Range range, unsigned kind, Bits random) {
  if (!is_float(scalar) || kind % 4 != 0) return random_between(scalar, range, random);
  const Bits low = rank_of(scalar, range.low);
  const Bits high = std::max(low, rank_of(scalar, range.high));
  return at_rank(scalar, low + random % (high - low + 1));
}

Bits random_value(const Sweep& sweep, std::size_t place, Scalar scalar) {
  // Whole vectors of every width, in all operands, are of one kind.
  constexpr std::size_t block = 48;
  constexpr std::uint64_t shared_seed = 0x5eed;
  const auto kind = static_cast<unsigned>(place / block % 8);
  const Bits random = random_bits(sweep.seed, place);
  const Bits choice = random_bits(~sweep.seed, place);
  if (sweep.range) return random_within(scalar, *sweep.range, kind, random);
  const auto varied = is_float(scalar) ? varied_float : varied_integer;
  if (kind == 7 && choice >> 62 == 0) return edge_cases(scalar)[random % 48];
  if (place / block % 16 != 1) return varied(scalar, kind, random, choice);
  // Operands that are equal or nearly so, for comparisons and cancellation.
  return varied(scalar, kind, random_bits(shared_seed, place), random_bits(~shared_seed, place)) ^
         (choice >> 62 & random);
}

}  // namespace

void cross_with_others(Sweep& sweep, std::size_t position, std::size_t count, std::size_t size) {
  const auto power = [](std::size_t base, std::size_t exponent) {
    return static_cast<std::size_t>(
        std::pow(static_cast<double>(base), static_cast<double>(exponent)));
  };
  // The addition keeps a whole root from coming out just below itself.
  const double room = std::floor(static_cast<double>(size) / 2) + 0.5;
  sweep.crossed = static_cast<std::size_t>(std::pow(room, 1 / static_cast<double>(count)));
  sweep.run = power(sweep.crossed, position);
  sweep.first_random = power(sweep.crossed, count);
}

SweptValues::SweptValues(const Sweep& sweep, Scalar scalar)
    : sweep_(sweep), scalar_(scalar), edges_(edges_of(sweep, scalar)) {}

Bits SweptValues::at(std::size_t index) const {
  const std::size_t place = sweep_.stride == sweep_.lanes
                                ? index
                                : index / sweep_.lanes * sweep_.stride + index % sweep_.lanes;
  if (place < sweep_.first_random) {
    const std::size_t edge = place / sweep_.run % sweep_.crossed;
    if (edge < edges_.size()) return edges_[edge];
  }
  return random_value(sweep_, place, scalar_);
}

}  // namespace shoat
