#include "execute/test_references.h"

namespace shoat {

void TestReferences::compute(const Test& test, const Arithmetic& arithmetic,
                             reference::Memos& memos) {
  std::set<std::size_t> checked;
  for (const Step& step : test.steps) {
    const std::optional<CheckedMemory> target = checked_by(step);
    const bool is_first = target && checked.insert(target->memory.index).second;
    const auto* check = std::get_if<ReferenceCheck>(&step);
    if (check == nullptr) continue;
    const auto& reference = references_.try_emplace(check, *check, arithmetic, memos).first->second;
    if (!is_first || test.memories[check->memory.index].contents) continue;
    poisons_.emplace(check->memory.index, reference.poison());
    poisoned_.insert(check);
  }
}

}  // namespace shoat
