#include "verify/compare.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/float_environment.h"

namespace shoat {
namespace {

ExpectedScalar expected_at(const Values& values, std::size_t index, Scalar scalar) {
  return {values.at(index, scalar), values.list() != nullptr && values.list()->has_sign(index)};
}

// The rule for each type of scalar, of which a struct has several.
class Rules {
 public:
  Rules(Tolerance tolerance, const FloatFreedoms& freedoms) {
    for (std::size_t i = 0; i < freedoms.size(); ++i)
      rules_.emplace_back(static_cast<Scalar>(i), tolerance, freedoms[i]);
  }

  const ScalarRule& operator[](Scalar scalar) const {
    return rules_[static_cast<std::size_t>(scalar)];
  }

 private:
  std::vector<ScalarRule> rules_;
};

template <class Layout>
class Comparer {
 public:
  Comparer(Layout layout, const Expectation& expectation, const FloatFreedoms& freedoms,
           const std::byte* memory, bool poisoned)
      : layout_(layout),
        expectation_(expectation),
        list_(expectation.list()),
        rules_(expectation.tolerance, freedoms),
        memory_(memory),
        poisoned_(poisoned) {}

  Comparison run() {
    // Once the first repetition of the list is right, so is all that equals it byte for byte.
    const std::size_t count = expectation_.count;
    const std::size_t size = expectation_.type.size();
    const std::size_t period =
        std::min(count, period_in_elements(expectation_.type, expectation_.period()));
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
    const std::size_t lanes = expectation_.type.lanes;
    const std::size_t period = expectation_.period();
    const bool equal_is_right = expectation_.tolerance.relation == Relation::equal;
    std::size_t index = 0;
    for (std::size_t element = begin; element < end; ++element) {
      for (unsigned lane = 0; lane < lanes; ++lane) {
        const Bits expected = list_ != nullptr
                                  ? load<typename Layout::ListStorage>(list_->data(), index)
                                  : expectation_.at(index, layout_.scalar_of(lane));
        const Bits actual = layout_.get(memory_, element, lane);
        if (expected != actual || !equal_is_right) judge({element, lane, index, expected, actual});
        if (++index == period) index = 0;
      }
    }
  }

  void judge(WrongScalar scalar) {
    if (list_ != nullptr && list_->is_any(scalar.list_index)) return;
    const ScalarRule& rule = rules_[layout_.scalar_of(scalar.lane)];
    const ExpectedScalar expected{scalar.expected,
                                  list_ != nullptr && list_->has_sign(scalar.list_index)};
    const bool accepted = rule.accepts(expected, scalar.actual);
    // "Any value" still asks for a value.
    if (accepted && !rule.accepts_anything()) return;
    scalar.unwritten = poisoned_ && scalar.actual == rule.poison_for(expected);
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
    const auto error = ulp_error(layout_.scalar_of(scalar.lane), scalar.expected, scalar.actual);
    if (error && *error > worst_error_) {
      worst_error_ = *error;
      result_.worst = scalar;
    }
  }

  static constexpr std::size_t no_element = ~std::size_t{0};

  const Layout layout_;
  const Expectation& expectation_;
  const ScalarList* list_;
  const Rules rules_;
  const std::byte* memory_;
  bool poisoned_;
  Comparison result_;
  std::size_t last_wrong_ = no_element;
  std::size_t last_unwritten_ = no_element;
  double worst_error_ = 0;
};

// Leaves alone the padding, and the scalars that are `*`.
void add_poison(const Expectation& expectation, const ScalarList& list, std::byte* memory) {
  const DefaultFloatEnvironment ieee;
  const Rules rules(expectation.tolerance, {});
  const std::size_t lanes = expectation.type.lanes;
  with_layout(expectation.type, [&](const auto& layout) {
    for (std::size_t i = 0; i < expectation.count * lanes; ++i) {
      if (list.is_any(i % list.size())) continue;
      const Scalar scalar = layout.scalar_of(i % lanes);
      layout.put(memory, i / lanes, i % lanes,
                 rules[scalar].poison_for(expected_at(expectation, i % list.size(), scalar)));
    }
  });
}

}  // namespace

void fill_with_poison(const Expectation& expectation, std::span<std::byte> memory) {
  const DefaultFloatEnvironment ieee;
  const Rules rules(expectation.tolerance, {});
  fill_elements(expectation.type, expectation.period(), memory,
                [&](std::size_t index, Scalar scalar) {
                  return rules[scalar].poison_for(expected_at(expectation, index, scalar));
                });
}

void fill_with_poison(std::span<const Expectation* const> expectations,
                      std::span<std::byte> memory) {
  const auto has_any = [&](std::size_t i) {
    return expectations[i]->list() != nullptr && expectations[i]->list()->has_any();
  };
  std::size_t last = 0;
  while (last + 1 < expectations.size() && has_any(last)) ++last;
  fill_with_poison(*expectations[last], memory);
  while (last-- > 0) add_poison(*expectations[last], *expectations[last]->list(), memory.data());
}

Comparison compare(const Expectation& expectation, const FloatFreedoms& freedoms,
                   std::span<const std::byte> memory, bool poisoned) {
  const DefaultFloatEnvironment ieee;
  return with_layout(expectation.type, [&](auto layout) {
    return Comparer(layout, expectation, freedoms, memory.data(), poisoned).run();
  });
}

}  // namespace shoat
