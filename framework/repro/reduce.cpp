#include "repro/reduce.h"

#include <numeric>
#include <set>

namespace shoat::repro {
namespace {

// Whole work-groups are kept, so they must be small.
constexpr std::size_t largest_group = 64;

std::vector<Difference> listed_in(const Mismatch& mismatch) {
  std::vector<Difference> listed = mismatch.first;
  if (mismatch.worst) listed.push_back(*mismatch.worst);
  return listed;
}

const Mismatch* mismatch_at(const SubtestResult& result, const Place& place) {
  const auto found = std::ranges::find(result.mismatches, place, &Mismatch::place);
  return found == result.mismatches.end() ? nullptr : &*found;
}

// Of one output. Where it has a record of accuracy, in scalars, and otherwise in elements.
std::uint64_t right_results(const SubtestResult& result, const Mismatch& mismatch) {
  const auto found = std::ranges::find(result.accuracy, mismatch.argument, &Accuracy::argument);
  return found != result.accuracy.end() ? found->inputs - found->wrong
                                        : mismatch.elements - mismatch.differing;
}

class Cutter {
 public:
  Cutter(std::size_t items, const std::vector<std::size_t>& kept) : items_(items), kept_(kept) {}

  void cut(Test& test) const {
    std::set<std::size_t> outputs;
    for (Step& step : test.steps) {
      if (auto* launch = std::get_if<Launch>(&step)) launch->range.global[0] = kept_.size();
      if (auto* check = std::get_if<ReferenceCheck>(&step)) {
        check->count = kept_.size();
        cut(check->expression);
        outputs.insert(check->memory.index);
      }
    }
    for (std::size_t i = 0; i < test.memories.size(); ++i) {
      Memory& memory = test.memories[i];
      const bool has_an_element_each = memory.contents && memory.contents->count == items_;
      if (has_an_element_each) memory.contents = cut(*memory.contents);
      if (has_an_element_each || (!memory.contents && outputs.contains(i)))
        memory.size = memory.size / items_ * kept_.size();
    }
  }

 private:
  Values cut(const Values& values) const {
    const std::vector<std::byte> all = bytes_of(values);
    const std::size_t size = values.type.size();
    std::vector<std::byte> some;
    for (const std::size_t element : kept_)
      std::ranges::copy(std::span(all).subspan(element * size, size), std::back_inserter(some));
    return {values.type, kept_.size(), scalars_in(some, values.type)};
  }

  void cut(Expression& expression) const {
    for (Expression& operand : expression.operands) cut(operand);
    if (expression.input && expression.input->count == items_)
      expression.input = std::make_shared<Values>(cut(*expression.input));
  }

  std::size_t items_;
  const std::vector<std::size_t>& kept_;
};

bool has_an_item_each(const Launch& launch, std::size_t items) {
  const auto is_whole = [](const Argument& argument) { return !argument.part; };
  return launch.range.dimensions == 1 && launch.range.global[0] == items && !launch.output &&
         launch.range.offset.value_or(Extent{})[0] == 0 &&
         std::ranges::all_of(launch.arguments, is_whole);
}

// The multiple that the number of kept elements must be, or nothing if none may be cut.
std::optional<std::size_t> granule_of(const Test& test, std::size_t items) {
  if (std::ranges::any_of(test.memories, [](const Memory& one) { return one.image.has_value(); }))
    return std::nullopt;
  std::size_t granule = 1;
  for (const Step& step : test.steps) {
    if (const auto* launch = std::get_if<Launch>(&step)) {
      if (!has_an_item_each(*launch, items)) return std::nullopt;
      granule = std::lcm(granule, launch->range.local.value_or(Extent{1})[0]);
    } else if (const auto* check = std::get_if<ReferenceCheck>(&step)) {
      if (check->count != items) return std::nullopt;
    } else {
      return std::nullopt;
    }
    if (granule == 0 || granule > largest_group) return std::nullopt;
  }
  return granule;
}

}  // namespace

bool Reduction::fails_alike(const SubtestResult& before, const SubtestResult& now) const {
  const auto recurs = [&](const Mismatch& old) {
    const Mismatch* found = mismatch_at(now, old.place);
    const auto is_same = [&](const Difference& a, const Difference& b) {
      return a.index == kept.at(b.index) && a.lane == b.lane && a.actual_hex == b.actual_hex;
    };
    return found != nullptr && found->first.size() >= old.first.size() &&
           std::equal(old.first.begin(), old.first.end(), found->first.begin(), is_same);
  };
  return now.errors.empty() && std::ranges::all_of(before.mismatches, recurs);
}

bool survives_moving(const SubtestResult& before, const SubtestResult& now) {
  const auto is_no_worse = [&](const Mismatch& found) {
    const Mismatch* old = mismatch_at(before, found.place);
    return old != nullptr && right_results(now, found) >= right_results(before, *old);
  };
  return now.errors.empty() && std::ranges::all_of(now.mismatches, is_no_worse);
}

std::optional<Reduction> reduce(const Test& test, const SubtestResult& result) {
  const auto is_all_wrong = [&](const Mismatch& one) { return right_results(result, one) == 0; };
  if (!result.errors.empty() || result.mismatches.empty() ||
      std::ranges::any_of(result.mismatches, is_all_wrong))
    return std::nullopt;
  Reduction reduction{test};
  std::erase_if(reduction.test.steps, [&](const Step& step) {
    const std::optional<CheckedMemory> check = checked_by(step);
    return check && mismatch_at(result, check->location.place()) == nullptr;
  });
  const std::size_t items = result.mismatches[0].elements;
  const std::optional<std::size_t> granule = granule_of(reduction.test, items);
  if (!granule || !test.checkpoints.empty()) return std::nullopt;

  std::set<std::size_t> wrong;
  for (const Mismatch& mismatch : result.mismatches) {
    for (const Difference& difference : listed_in(mismatch)) wrong.insert(difference.index);
  }
  std::vector<std::size_t>& kept = reduction.kept;
  kept.assign(wrong.begin(), wrong.end());
  kept.resize(rounded_up(kept.size(), *granule), *wrong.rbegin());
  if (kept.size() >= items) return std::nullopt;
  std::vector<std::size_t> moved(items);
  std::iota(moved.begin(), moved.end() - 1, 1);
  Cutter(items, moved).cut(reduction.control = reduction.test);
  Cutter(items, kept).cut(reduction.test);
  return reduction;
}

}  // namespace shoat::repro
