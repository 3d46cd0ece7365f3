#include "verify/distances.h"

#include <cmath>

#include "base/float_environment.h"
#include "plan/layout.h"

namespace shoat {

double root_mean_square_difference(const ElementType& type, std::span<const std::byte> a,
                                   std::span<const std::byte> b) {
  const DefaultFloatEnvironment ieee;
  const std::size_t count = a.size() / type.size();
  long double sum = 0;
  with_layout(type, [&](const auto& layout) {
    for (std::size_t element = 0; element < count; ++element) {
      for (std::size_t lane = 0; lane < type.lanes; ++lane) {
        const Scalar scalar = layout.scalar_of(lane);
        const Bits x = layout.get(a.data(), element, lane);
        const Bits y = layout.get(b.data(), element, lane);
        // An infinity, or a NaN, is not at a distance of 0 from itself by subtraction.
        const long double difference = x == y ? 0 : number_of(scalar, x) - number_of(scalar, y);
        sum += difference * difference;
      }
    }
  });
  return static_cast<double>(std::sqrt(sum / static_cast<long double>(count * type.lanes)));
}

double histogram_distance(std::span<const std::byte> a, std::span<const std::byte> b) {
  constexpr std::size_t channels = 4;
  constexpr std::size_t bins = 256;
  std::array<std::array<double, bins>, channels> surplus{};
  for (std::size_t i = 0; i < a.size(); ++i) {
    ++surplus[i % channels][std::to_integer<std::size_t>(a[i])];
    --surplus[i % channels][std::to_integer<std::size_t>(b[i])];
  }
  double largest = 0;
  for (const auto& channel : surplus) {
    double carried = 0;
    double work = 0;
    for (const double amount : channel) work += std::abs(carried += amount);
    largest = std::max(largest, work);
  }
  return largest * channels / static_cast<double>(a.size()) / bins;
}

}  // namespace shoat
