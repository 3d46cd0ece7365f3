#include <cmath>
#include <numbers>
#include <unordered_set>

#include "base/float_environment.h"
#include "plan/sweep.h"

namespace shoat {
namespace {

class EdgeList {
 public:
  explicit EdgeList(Scalar scalar) : scalar_(scalar) {}

  std::vector<Bits> make() {
    is_float(scalar_) ? add_floats() : add_integers();
    // An odd factor visits each value once, and spreads out those that a short sweep gets.
    for (Bits i = 0; size_of(scalar_) <= 2 && i <= all_bits(scalar_); ++i) add(i * 0x9e37);
    return std::move(edges_);
  }

 private:
  void add(Bits bits) {
    bits = quieted(scalar_, bits & all_bits(scalar_));
    if (seen_.insert(bits).second) edges_.push_back(bits);
  }

  void add_both_signs(Bits bits) {
    add(bits);
    add(is_float(scalar_) ? bits ^ sign_bit(scalar_) : 0 - bits);
  }

  void add_with_neighbours(Bits bits) {
    for (const Bits near : {bits, bits - 1, bits + 1}) add_both_signs(near);
  }

  void add_integers() {
    const Bits top = sign_bit(scalar_);
    const Bits width = 8 * size_of(scalar_);
    for (const Bits bits : {Bits{1}, Bits{0}, ~Bits{0}, top - 1, top, top + 1, top - 2}) add(bits);
    for (const Bits bits : {Bits{2}, Bits{3}, Bits{5}}) add_both_signs(bits);
    for (const Bits bits : {width, Bits{1} << width / 2}) add_with_neighbours(bits);
    for (const Bits bits : {0x5555555555555555U, 0xaaaaaaaaaaaaaaaaU}) add(bits);
    for (Bits shift = width; shift-- > 0;) add_with_neighbours(Bits{1} << shift);
  }

  void add_floats() {
    const FloatFormat format = format_of(scalar_);
    const auto of = [this](double value) { return from_double(scalar_, value); };
    const Bits infinity = infinity_bits(scalar_);
    const Bits least_normal = smallest_normal_bits(scalar_);
    const Bits first_without_fraction = of(std::ldexp(1, format.fraction_bits));
    // Three operands get as far as these.
    for (const Bits bits : {of(1), Bits{0}, infinity, infinity - 1}) add_both_signs(bits);
    for (const Bits bits : {infinity + 1, Bits{1}, least_normal, of(-0.5)}) add(bits);
    // And two as far as these.
    for (const Bits bits : {Bits{1}, least_normal, least_normal - 1, of(1) - 1, of(1) + 1,
                            of(0.5) - 1, first_without_fraction, first_without_fraction - 1,
                            first_without_fraction + least_normal - 1})
      add_both_signs(bits);
    for (const double value : {0.5, 2.0, 3.0, 1.5, 2.5, 0.75, 10.0, std::numbers::pi, 0.25})
      add_both_signs(of(value));
    add_float_landmarks(format);
  }

  void add_float_landmarks(FloatFormat format) {
    const auto add_near = [this](double value) {
      const Bits bits = from_double(scalar_, value);
      if (bits != 0 && std::isfinite(to_double(scalar_, bits))) add_with_neighbours(bits);
    };
    for (int n = 1; n <= 8; ++n) add_near(n * std::numbers::pi / 4);
    for (int n = 1; n <= 8; ++n) add_near(n + 0.5);
    // Where a narrower type overflows, or rounds to its last value.
    for (const double value :
         {127.5, 128.5, 255.5, 32767.5, 32768.5, 65504.0, 65520.0, 65535.5, 0x1p31 - 0.5,
          0x1p31 + 0.5, 0x1p32 - 0.5, 0x1.fffffep127, 0x1.ffffffp127})
      add_near(value);
    // Where exp and its kin leave the range.
    const int lowest = 1 - format.exponent_bias - format.fraction_bits;
    for (const int exponent : {format.exponent_bias + 1, format.exponent_bias - 1, -lowest}) {
      for (const double base : {1.0, std::numbers::ln2, std::log10(2)}) add_near(exponent * base);
    }
    for (const int exponent : {lowest + 1, 2 - format.exponent_bias, format.exponent_bias})
      add_near(std::ldexp(1, exponent));
    for (int exponent = 0; exponent <= -lowest; ++exponent) {
      add_near(std::ldexp(1, exponent));
      add_near(std::ldexp(1, -exponent));
    }
  }

  Scalar scalar_;
  std::vector<Bits> edges_;
  std::unordered_set<Bits> seen_;
};

}  // namespace

const std::vector<Bits>& edge_cases(Scalar scalar) {
  static std::array<std::vector<Bits>, scalar_facts.size()> lists;
  auto& list = lists[static_cast<std::size_t>(scalar)];
  if (list.empty()) {
    const DefaultFloatEnvironment ieee;
    list = EdgeList(scalar).make();
  }
  return list;
}

}  // namespace shoat
