#include "frontend/piglit/sweeps.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "plan/sweep.h"

namespace shoat::piglit {
namespace {

// All that a test says of its memory, with the inputs in the order of their lines.
struct MemoryTexts {
  std::vector<LaunchSection*> launches;
  std::vector<MemoryText*> inputs;
  std::vector<MemoryText*> expected;

  explicit MemoryTexts(TestSection& section) {
    for (Declaration& declared : section.declarations.in_order) inputs.push_back(&declared.memory);
    if (section.launches.empty()) add(section.own);
    for (LaunchSection& launch : section.launches) add(launch);
  }

  void add(LaunchSection& launch) {
    launches.push_back(&launch);
    for (ArgumentLine& line : launch.inputs) {
      if (auto* memory = std::get_if<MemoryText>(&line.value)) inputs.push_back(memory);
    }
    for (ArgumentLine& line : launch.outputs) expected.push_back(&std::get<MemoryText>(line.value));
    for (CheckLine& line : launch.checks) expected.push_back(&line.expected);
  }
};

bool is_open(const MemoryText* memory) { return memory->open_count.file != nullptr; }

Sweep* sweep_in(MemoryText& memory) {
  return memory.values ? std::get_if<Sweep>(&memory.values->source) : nullptr;
}

// The multiple that the number of work-items must be.
std::size_t group_size_of(const LaunchSection& launch, const Location& open_count) {
  const LaunchSettings& settings = launch.settings;
  if (settings.global_size.file || settings.range.dimensions != 1) {
    throw Error(open_count.place(),
                "with '[]' the test chooses its own global size, in one dimension",
                "give this buffer a count, or remove global_size and dimensions");
  }
  return std::max<std::size_t>(settings.range.local.value_or(Extent{1})[0], 1);
}

// One element for each work-item, and enough of those for `results` scalars in the widest output.
void give_counts(const MemoryTexts& texts, std::size_t results) {
  std::vector<MemoryText*> open;
  std::ranges::copy_if(texts.expected, std::back_inserter(open), is_open);
  std::size_t lanes = 1;
  for (const MemoryText* memory : open) lanes = std::max<std::size_t>(lanes, memory->type.lanes);
  std::ranges::copy_if(texts.inputs, std::back_inserter(open), is_open);
  if (open.empty()) return;

  std::size_t group = 1;
  for (const LaunchSection* launch : texts.launches) {
    const std::size_t own = group_size_of(*launch, open[0]->open_count);
    if (own > max_sweep_size || std::lcm(group, own) > max_sweep_size) {
      throw Error(launch->settings.local_size.place(),
                  fmt::format("with '[]', this makes more than {} work-items", max_sweep_size));
    }
    group = std::lcm(group, own);
  }
  const std::size_t items = ((results - 1) / lanes / group + 1) * group;
  for (LaunchSection* launch : texts.launches) launch->settings.range.global = {items, 1, 1};
  for (MemoryText* memory : open) {
    memory->count = checked_count(memory->open_count, memory->type, {items, 1, 1});
    if (memory->values) memory->values->count = items;
  }
}

void cross_sweeps(const MemoryTexts& texts, std::size_t results) {
  std::vector<MemoryText*> swept;
  std::ranges::copy_if(texts.inputs, std::back_inserter(swept),
                       [](MemoryText* memory) { return sweep_in(*memory) != nullptr; });
  if (swept.empty()) return;
  // The first changes with every place, and a narrower one would skip most of its edge cases.
  std::ranges::stable_sort(swept, std::greater(),
                           [](const MemoryText* memory) { return memory->type.lanes; });
  const std::uint32_t stride = swept.front()->type.lanes;
  // Counts that were rounded up do not raise it, so that every width gets the same inputs.
  std::size_t size = std::ranges::any_of(swept, is_open) ? results : ~std::size_t{0};
  for (const MemoryText* memory : swept) size = std::min(size, memory->count * stride);
  for (std::size_t i = 0; i < swept.size(); ++i) {
    Sweep& sweep = *sweep_in(*swept[i]);
    sweep.stride = stride;
    sweep.lanes = swept[i]->type.lanes;
    cross_with_others(sweep, i, swept.size(), size);
  }
}

}  // namespace

std::size_t take_sweep_size(Words& words) {
  const std::string_view word = words.peek();
  const std::uint64_t size = words.take_count("a number of results");
  if (size == 0 || size > max_sweep_size)
    words.line().fail(word, fmt::format("a sweep_size is from 1 to {}", max_sweep_size));
  return size;
}

void settle_sweeps(TestSection& section, double scale) {
  const double results = std::ceil(static_cast<double>(section.sweep_size) * scale);
  if (results > max_sweep_size) {
    throw Error(section.test.location.place(),
                fmt::format("with --sweep-scale {}, this test is over the limit of {} results",
                            scale, max_sweep_size));
  }
  const MemoryTexts texts(section);
  give_counts(texts, static_cast<std::size_t>(results));
  cross_sweeps(texts, static_cast<std::size_t>(results));
}

}  // namespace shoat::piglit
