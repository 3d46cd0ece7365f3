#include "verify/compare.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/float_environment.h"

namespace shoat {
namespace {

ExpectedScalar expected_at(const ScalarList& list, std::size_t index) {
  return {list.at(index), list.has_sign(index)};
}

template <class Storage>
class Comparer {
 public:
  Comparer(const Expectation& expectation, FloatFreedom freedom, const std::byte* memory,
           bool poisoned)
      : expectation_(expectation),
        rule_(expectation.type.scalar, expectation.tolerance, freedom),
        memory_(memory),
        poisoned_(poisoned) {}

  Comparison run() {
    // Once the first repetition of the list is right, so is all that equals it byte for byte.
    const std::size_t count = expectation_.count;
    const std::size_t size = expectation_.type.size();
    const std::size_t period =
        std::min(count, period_in_elements(expectation_.type, expectation_.scalars.size()));
    compare_elements(0, period);
    if (result_.wrong_elements != 0 ||
        std::memcmp(memory_, memory_ + period * size, (count - period) * size) != 0) {
      compare_elements(period, count);
    }
    return std::move(result_);
  }

 private:
  // `begin` is where the list starts.
  void compare_elements(std::size_t begin, std::size_t end) {
    const ScalarList& list = expectation_.scalars;
    const ElementType type = expectation_.type;
    const std::size_t list_size = list.size();
    std::size_t index = 0;
    for (std::size_t element = begin; element < end; ++element) {
      for (unsigned lane = 0; lane < type.lanes; ++lane) {
        const Bits expected = load<Storage>(list.data(), index);
        const Bits actual = load<Storage>(memory_, element * type.slots + lane);
        if (expected != actual) judge({element, lane, index, expected, actual});
        if (++index == list_size) index = 0;
      }
    }
  }

  void judge(WrongScalar scalar) {
    const ExpectedScalar expected{scalar.expected,
                                  expectation_.scalars.has_sign(scalar.list_index)};
    const bool accepted = rule_.accepts(expected, scalar.actual);
    // "Any value" still asks for a value.
    if (accepted && !rule_.accepts_anything()) return;
    scalar.unwritten = poisoned_ && scalar.actual == rule_.poison_for(expected);
    if (!accepted || scalar.unwritten) record(scalar);
  }

  void record(const WrongScalar& scalar) {
    if (result_.is_wrong.empty()) result_.is_wrong.resize(expectation_.count);
    result_.is_wrong[scalar.element] = true;
    if (std::exchange(last_wrong_, scalar.element) != scalar.element) ++result_.wrong_elements;
    if (result_.first.size() < Comparison::most_listed) result_.first.push_back(scalar);
    if (scalar.unwritten) {
      if (std::exchange(last_unwritten_, scalar.element) != scalar.element)
        ++result_.unwritten_elements;
      return;
    }
    const auto error = ulp_error(expectation_.type.scalar, scalar.expected, scalar.actual);
    if (error && *error > worst_error_) {
      worst_error_ = *error;
      result_.worst = scalar;
    }
  }

  static constexpr std::size_t no_element = ~std::size_t{0};

  const Expectation& expectation_;
  const ScalarRule rule_;
  const std::byte* memory_;
  bool poisoned_;
  Comparison result_;
  std::size_t last_wrong_ = no_element;
  std::size_t last_unwritten_ = no_element;
  double worst_error_ = 0;
};

}  // namespace

void fill_with_poison(const Expectation& expectation, std::span<std::byte> memory) {
  const DefaultFloatEnvironment ieee;
  const ScalarRule rule(expectation.type.scalar, expectation.tolerance, {});
  fill_elements(expectation.type, expectation.scalars.size(), memory, [&](std::size_t index) {
    return rule.poison_for(expected_at(expectation.scalars, index));
  });
}

Comparison compare(const Expectation& expectation, FloatFreedom freedom,
                   std::span<const std::byte> memory, bool poisoned) {
  const DefaultFloatEnvironment ieee;
  return with_storage_type(expectation.type.scalar, [&]<class Storage>(Storage) {
    return Comparer<Storage>(expectation, freedom, memory.data(), poisoned).run();
  });
}

}  // namespace shoat
