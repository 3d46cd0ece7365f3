#include "reference/memo.h"

#include <algorithm>

namespace shoat::reference {

void Memo::evaluate(const Function& function, std::span<const Lanes> operands,
                    const Arithmetic& arithmetic, std::size_t element, std::span<Exact> out) {
  const auto operands_at = [&](std::size_t lane) {
    std::array<Bits, 3> bits{};
    for (std::size_t i = 0; i < operands.size(); ++i)
      bits[i] = operands[i][function.parameters()[i].lanes == 1 ? 0 : lane];
    return bits;
  };
  const std::size_t first = element * out.size();
  std::size_t known = 0;
  for (; known < out.size() && first + known < entries_.size(); ++known) {
    const Entry& entry = entries_[first + known];
    if (entry.operands != operands_at(known)) break;
    out[known] = entry.exact;
  }
  if (known == out.size()) return;

  function.evaluate(operands, arithmetic, out);
  constexpr std::size_t most_entries = std::size_t{1} << 20;
  if (first >= most_entries || first > entries_.size()) return;
  for (std::size_t lane = 0; lane < out.size(); ++lane) {
    Entry& entry =
        first + lane < entries_.size() ? entries_[first + lane] : entries_.emplace_back();
    entry = {operands_at(lane), out[lane]};
  }
}

std::shared_ptr<Memo> Memos::memo_for(const Function& function, const Arithmetic& arithmetic) {
  const std::vector<ElementType>& parameters = function.parameters();
  const auto is_floating = [](const ElementType& type) { return is_float(type.scalar); };
  if (!function.is_lanewise() || !is_floating(parameters[0]) || function.is_conversion())
    return nullptr;
  std::string key = function.name();
  for (const ElementType& type : parameters) key.append(" ").append(name_of(type.scalar));
  // True is 1 in a scalar, and -1 in a vector.
  if (!is_floating(function.result()) || !std::ranges::all_of(parameters, is_floating))
    key += function.result().lanes == 1 ? " scalar" : " vector";

  constexpr std::size_t most_memos = 4;
  if (arithmetic != arithmetic_ || (!memos_.contains(key) && memos_.size() == most_memos))
    memos_.clear();
  arithmetic_ = arithmetic;
  std::shared_ptr<Memo>& memo = memos_[key];
  if (!memo) memo = std::make_shared<Memo>();
  return memo;
}

}  // namespace shoat::reference
