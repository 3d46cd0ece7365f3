#include "frontend/piglit/test_section.h"

#include <fmt/core.h>

#include <map>

#include "base/overloaded.h"

namespace shoat::piglit {
namespace {

void require_sizes(const Extent& extent, std::uint32_t dimensions, const Location& location) {
  for (std::uint32_t i = 0; i < dimensions; ++i) {
    if (extent[i] != 0) continue;
    throw Error(location.place(),
                fmt::format("with 'dimensions: {}', size {} must be given and above zero",
                            dimensions, i + 1));
  }
}

void require_runnable(const TestSection& section) {
  const LaunchSettings& settings = section.settings;
  if (settings.kernel.name.empty()) {
    throw Error(section.location.place(), "this test names no kernel",
                "add 'kernel_name:' to it or to [config]");
  }
  if (settings.expect_test_fail && section.outputs.empty()) {
    throw Error(section.location.place(), "this test expects a mismatch, but has no arg_out");
  }
  const Range& range = settings.range;
  require_sizes(range.global, range.dimensions, settings.global_size);
  if (range.local) require_sizes(*range.local, range.dimensions, settings.local_size);
}

void require_distinct_indices(const std::vector<ArgumentLine>& lines, std::string_view key) {
  std::map<std::uint32_t, const ArgumentLine*> seen;
  for (const ArgumentLine& line : lines) {
    const auto [first, is_new] = seen.emplace(line.index, &line);
    if (is_new) continue;
    throw Error(line.location.place(),
                fmt::format("argument {} already has an {}, on line {}", line.index, key,
                            first->second->location.line()),
                "is the index wrong, or a [test] line missing?");
  }
}

class TestBuilder {
 public:
  explicit TestBuilder(const TestSection& section)
      : test_{.location = section.location, .last_line = section.last_line, .name = section.name},
        launch_{.location = section.location,
                .kernel = section.settings.kernel,
                .range = section.settings.range},
        must_differ_(section.settings.expect_test_fail) {}

  void add_input(ArgumentLine line) {
    std::visit(Overloaded{
                   [&](MemoryArgument& input) {
                     const MemoryRef memory = add_memory(line, input);
                     test_.memories[memory.index].contents = std::move(input.values);
                   },
                   [&](auto& value) {
                     add_argument({line.location, line.index, std::move(value)});
                   },
               },
               line.value);
  }

  void add_output(ArgumentLine line) {
    auto& output = std::get<MemoryArgument>(line.value);
    const auto input = position_of_index_.find(line.index);
    const MemoryRef memory = input == position_of_index_.end()
                                 ? add_memory(line, output)
                                 : shared_memory(launch_.arguments[input->second], line, output);
    Expectation expectation{output.values.type, output.values.count,
                            std::get<ScalarList>(std::move(output.values.source)),
                            output.tolerance};
    checks_.push_back({line.location, memory, std::move(expectation), must_differ_});
  }

  Test finish() {
    test_.steps.emplace_back(std::move(launch_));
    for (Check& check : checks_) test_.steps.emplace_back(std::move(check));
    return std::move(test_);
  }

 private:
  void add_argument(Argument argument) {
    position_of_index_[argument.index] = launch_.arguments.size();
    launch_.arguments.push_back(std::move(argument));
  }

  MemoryRef add_memory(const ArgumentLine& line, const MemoryArgument& memory) {
    const MemoryRef added{test_.memories.size()};
    test_.memories.push_back({.location = line.location,
                              .label = fmt::format("argument {}", line.index),
                              .size = memory.values.size(),
                              .image = memory.image});
    add_argument({line.location, line.index, added});
    return added;
  }

  // One index in both arg_in and arg_out is one buffer.
  MemoryRef shared_memory(const Argument& input, const ArgumentLine& line,
                          const MemoryArgument& output) const {
    const auto conflict = [&](std::string_view difference) {
      return Error(line.location.place(),
                   fmt::format("argument {} {} in the arg_in on line {}", line.index, difference,
                               input.location.line()));
    };
    const auto* shared = std::get_if<MemoryRef>(&input.value);
    if (shared == nullptr) throw conflict("is neither a buffer nor an image");
    const Memory& memory = test_.memories[shared->index];
    if (memory.image != output.image) throw conflict("is another kind of buffer or image");
    if (memory.size != output.values.size()) {
      throw conflict(
          fmt::format("has {} here, but {}", counted(output.values.size(), "byte"), memory.size));
    }
    return *shared;
  }

  Test test_;
  Launch launch_;
  std::vector<Check> checks_;
  std::map<std::uint32_t, std::size_t> position_of_index_;
  bool must_differ_;
};

}  // namespace

Test make_test(TestSection section) {
  require_runnable(section);
  require_distinct_indices(section.inputs, "arg_in");
  require_distinct_indices(section.outputs, "arg_out");
  TestBuilder builder(section);
  for (ArgumentLine& line : section.inputs) builder.add_input(std::move(line));
  for (ArgumentLine& line : section.outputs) builder.add_output(std::move(line));
  return builder.finish();
}

}  // namespace shoat::piglit
