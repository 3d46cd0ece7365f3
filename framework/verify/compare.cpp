#include "verify/compare.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/float_environment.h"

namespace shoat {
namespace {

// Computed values are made a block at a time, which stays in the processor's cache.
template <class Visit>
void for_each_block(const Values& values, Visit visit) {
  const std::size_t most = std::max<std::size_t>(1, (16 << 10) / values.type.size());
  for (std::size_t first = 0; first < values.count; first += most)
    visit(first, std::min(most, values.count - first));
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
    list_ != nullptr ? compare_listed() : compare_computed();
    return std::move(result_);
  }

 private:
  void compare_listed() {
    const auto listed = [values = list_->data()](std::size_t, unsigned, std::size_t index) {
      return load<typename Layout::ListStorage>(values, index);
    };
    // Once the first repetition of the list is right, so is all that equals it byte for byte.
    const std::size_t count = expectation_.count;
    const std::size_t size = expectation_.type.size();
    const std::size_t period =
        std::min(count, period_in_elements(expectation_.type, expectation_.period()));
    compare_elements(0, period, listed);
    if (result_.wrong.all() != 0 ||
        std::memcmp(memory_, memory_ + period * size, (count - period) * size) != 0)
      compare_elements(period, count, listed);
  }

  void compare_computed() {
    const std::size_t size = expectation_.type.size();
    std::vector<std::byte> block;
    for_each_block(expectation_, [&](std::size_t first, std::size_t count) {
      block.resize(count * size);
      expand(expectation_, block, first);
      if (equal_is_right() && std::memcmp(block.data(), memory_ + first * size, block.size()) == 0)
        return;
      compare_elements(first, first + count, [&](std::size_t element, unsigned lane, std::size_t) {
        return layout_.get(block.data(), element - first, lane);
      });
    });
  }

  bool equal_is_right() const { return expectation_.tolerance.relation == Relation::equal; }

  template <class ExpectedAt>
  void compare_elements(std::size_t begin, std::size_t end, ExpectedAt expected_bits) {
    const std::size_t lanes = expectation_.type.lanes;
    const std::size_t period = expectation_.period();
    const bool judges_all = !equal_is_right();
    std::size_t index = begin * lanes % period;
    for (std::size_t element = begin; element < end; ++element) {
      for (unsigned lane = 0; lane < lanes; ++lane) {
        const Bits expected = expected_bits(element, lane, index);
        const Bits actual = layout_.get(memory_, element, lane);
        if (expected != actual || judges_all) judge(element, lane, index, expected, actual);
        if (++index == period) index = 0;
      }
    }
  }

  void judge(std::size_t element, unsigned lane, std::size_t index, Bits wanted, Bits actual) {
    if (list_ != nullptr && list_->is_any(index)) return;
    const ScalarRule& rule = rules_[layout_.scalar_of(lane)];
    const ExpectedScalar expected{wanted, list_ != nullptr && list_->has_sign(index)};
    const bool accepted = rule.accepts(expected, actual);
    // "Any value" still asks for a value.
    if (accepted && !rule.accepts_anything()) return;
    const bool unwritten = poisoned_ && actual == rule.poison_for(expected);
    if (!accepted || unwritten) record({element, lane, index, wanted, actual, unwritten});
  }

  void record(const WrongScalar& scalar) {
    if (result_.is_wrong.empty()) result_.is_wrong.resize(expectation_.count);
    result_.is_wrong[scalar.element] = true;
    result_.wrong.add(scalar.element, scalar.unwritten);
    if (result_.first.size() < Comparison::most_listed) result_.first.push_back(scalar);
    if (scalar.unwritten) return;
    const auto error = ulp_error(layout_.scalar_of(scalar.lane), scalar.expected, scalar.actual);
    if (error && *error > worst_error_) {
      worst_error_ = *error;
      result_.worst = scalar;
    }
  }

  const Layout layout_;
  const Expectation& expectation_;
  const ScalarList* list_;
  const Rules rules_;
  const std::byte* memory_;
  bool poisoned_;
  Comparison result_;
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

void fill_with_computed_poison(const Expectation& expectation, const Rules& rules,
                               std::span<std::byte> memory) {
  const ElementType& type = expectation.type;
  for_each_block(expectation, [&](std::size_t first, std::size_t count) {
    const std::span<std::byte> block = memory.subspan(first * type.size(), count * type.size());
    expand(expectation, block, first);
    for_each_scalar(
        type, count,
        [&rules, data = block.data()](const auto& layout, std::size_t element, std::size_t lane) {
          const Bits expected = layout.get(data, element, lane);
          layout.put(data, element, lane, rules[layout.scalar_of(lane)].poison_for({expected}));
        });
  });
}

}  // namespace

ExpectedScalar expected_at(const Values& values, std::size_t index, Scalar scalar) {
  return {values.at(index, scalar), values.list() != nullptr && values.list()->has_sign(index)};
}

void fill_with_poison(const Expectation& expectation, std::span<std::byte> memory) {
  const DefaultFloatEnvironment ieee;
  const Rules rules(expectation.tolerance, {});
  if (expectation.list() == nullptr) return fill_with_computed_poison(expectation, rules, memory);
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
