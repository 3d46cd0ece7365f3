#include "front_end.h"

#include <sys/mman.h>
#include <unistd.h>

#include <set>

#include "base/files.h"
#include "base/overloaded.h"
#include "base/text.h"
#include "frontend/load.h"
#include "reference/reference.h"
#include "support.h"

namespace shoat {
namespace {

constexpr std::size_t largest_made_buffer = 4096;
constexpr std::size_t largest_computed_reference = 32;
constexpr std::size_t most_tests_used = 8;

// Present only during a load, so that libFuzzer can open its own files.
std::optional<std::string_view> named_files_content;

Plan load(const std::string& path, std::string_view input) {
  constexpr std::string_view divider = "\n--data--\n";
  const std::size_t end = input.find(divider);
  const LoadOptions options{
      .run_line_seconds = 1,
      .sweep_scale = 1. / 1024,
      .replacement = std::make_shared<const SourceFile>(path, std::string(input.substr(0, end)))};
  struct Redirection {
    ~Redirection() { named_files_content.reset(); }
  } const redirection;
  named_files_content = end == input.npos ? "1 2\n" : input.substr(end + divider.size());
  try {
    return load_plan(path, options);
  } catch (const Error& error) {
    insist(!error.diagnostic().place.file.empty(), "an error has a place");
    throw;
  }
}

void make_values(const Values& values) {
  insist(values.count <= max_buffer_bytes && values.size() <= max_buffer_bytes,
         "values fit a buffer");
  if (values.size() <= largest_made_buffer) bytes_of(values);
}

void use_check(const Check& check, const Memory& memory) {
  make_values(check.expectation);
  const std::size_t start = check.first * check.expectation.type.size();
  insist(check.first <= memory.size && start + check.expectation.size() <= memory.size,
         "a check lies within its memory");
}

void use_launch(const Launch& launch, const std::vector<Memory>& memories) {
  for (const Argument& argument : launch.arguments) {
    if (const auto* values = std::get_if<Values>(&argument.value)) make_values(*values);
    const auto* memory = std::get_if<MemoryRef>(&argument.value);
    if (memory == nullptr) continue;
    const std::size_t size = memories.at(memory->index).size;
    const Region part = argument.part.value_or(Region{});
    insist(part.offset <= size && part.size <= size - part.offset, "a view lies within its memory");
  }
}

void compute(const ReferenceCheck& check) {
  reference::Memos memos;
  if (check.count <= largest_computed_reference) reference::Reference(check, {}, memos).poison();
}

void use_steps(const std::vector<Step>& steps, const std::vector<Memory>& memories) {
  const auto require_one_size = [&](MemoryRef a, MemoryRef b) {
    insist(memories.at(a.index).size == memories.at(b.index).size, "two memories have one size");
  };
  for (const Step& step : steps) {
    std::visit(
        Overloaded{[&](const Check& check) { use_check(check, memories.at(check.memory.index)); },
                   [&](const Launch& launch) { use_launch(launch, memories); },
                   [&](const ReferenceCheck& check) { compute(check); },
                   [&](const CrossCheck& check) { require_one_size(check.memory, check.other); },
                   [&](const Copy& copy) { require_one_size(copy.from, copy.to); },
                   [](const auto& /*other*/) {}},
        step);
  }
}

void use_memories(const std::vector<Memory>& memories) {
  for (const Memory& memory : memories) {
    insist(memory.size > 0 && memory.size <= max_buffer_bytes, "memory has a usable size");
    if (!memory.contents) continue;
    insist(memory.contents->size() == memory.size, "contents fill their memory");
    make_values(*memory.contents);
  }
}

void use_test(const Test& test, const Plan& plan) {
  test.location.place();
  test.location.file->listing(test.location.line(), test.last_line);
  use_memories(test.memories);
  use_steps(test.steps, test.checkpoints.empty() ? test.memories : plan.script.memories);
}

}  // namespace

void fuzz_front_end(const std::string& path, std::string_view input) {
  const Plan plan = load(path, input);
  use_memories(plan.script.memories);
  use_steps(plan.script.steps, plan.script.memories);
  std::set<std::string> names;
  for (const Test& test : plan.tests) {
    insist(names.insert(lower_case(test.name)).second, "names are distinct");
    if (names.size() <= most_tests_used) use_test(test, plan);
  }
}

}  // namespace shoat

// The linker's --wrap gives these their names.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __real_open(const char* path, int flags, mode_t mode);

extern "C" int __wrap_open(const char* path, int flags, mode_t mode) {
  if (!shoat::named_files_content) return __real_open(path, flags, mode);
  const int file = memfd_create("data", MFD_CLOEXEC);
  shoat::write_all(file, *shoat::named_files_content, "a file in memory");
  lseek(file, 0, SEEK_SET);
  return file;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
