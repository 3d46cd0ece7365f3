#include "frontend/piglit/test_section.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/overloaded.h"
#include "frontend/piglit/reference_binding.h"
#include "frontend/piglit/sweeps.h"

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

void require_kernel(const LaunchSection& section) {
  if (!section.settings.kernel.name.empty()) return;
  throw Error(section.location.place(), "this test names no kernel",
              "add 'kernel_name:' to it or to [config]");
}

void require_something_to_invert(const LaunchSection& section) {
  if (!section.settings.expect_test_fail || !section.outputs.empty() || !section.checks.empty())
    return;
  throw Error(section.location.place(), "this test expects a mismatch, but has no arg_out",
              "expect_test_fail inverts only arg_out and check; set it to false in this section");
}

void require_runnable(const LaunchSection& section) {
  const LaunchSettings& settings = section.settings;
  // Then it is for the driver to refuse them.
  if (section.errors) return;
  const Range& range = settings.range;
  require_sizes(range.global, range.dimensions, settings.global_size);
  if (range.local) require_sizes(*range.local, range.dimensions, settings.local_size);
}

bool only_inspects(const LaunchSection& section) {
  return !section.facts.empty() && section.inputs.empty() && section.outputs.empty() &&
         section.checks.empty() && !section.output && !section.errors;
}

MemoryRef add_memory(Test& test, const Location& location, std::string label,
                     const MemoryText& text) {
  test.memories.push_back(
      {.location = location, .label = std::move(label), .size = text.size(), .image = text.image});
  return {test.memories.size() - 1};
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

// Adds one launch to a test, with the memory that only it uses and the checks that follow it.
class LaunchBuilder {
 public:
  LaunchBuilder(Test& test, const LaunchSection& section, const NamedInputs& inputs)
      : test_(test),
        launch_{.location = section.location,
                .kernel = section.settings.kernel,
                .range = section.settings.range,
                .output = section.output,
                .errors = section.errors},
        inputs_(inputs),
        must_differ_(section.settings.expect_test_fail) {
    if (launch_.output) launch_.output->any_order = section.settings.any_output_order;
  }

  void add_input(ArgumentLine line) {
    std::visit(Overloaded{
                   [&](MemoryText& input) {
                     const MemoryRef memory = add_own_memory(line, input);
                     test_.memories[memory.index].contents = std::move(input.values);
                   },
                   [&](auto& value) {
                     add_argument({line.location, line.index, std::move(value)});
                   },
               },
               line.value);
  }

  void add_output(ArgumentLine line) {
    auto& output = std::get<MemoryText>(line.value);
    const auto input = position_of_index_.find(line.index);
    const MemoryRef memory = input == position_of_index_.end()
                                 ? add_own_memory(line, output)
                                 : shared_memory(launch_.arguments[input->second], line, output);
    if (output.image && output.image->read_write) test_.memories[memory.index].image = output.image;
    add_check({line.location, memory, std::move(output)});
  }

  void add_check(CheckLine line) {
    MemoryText& expected = line.expected;
    if (expected.reference) {
      ReferenceCheck check = bind_reference(expected, inputs_);
      check.location = line.location;
      check.memory = line.memory;
      check.must_differ = must_differ_;
      checks_.emplace_back(std::move(check));
    } else {
      checks_.emplace_back(
          Check{line.location,
                line.memory,
                {std::move(expected.values).value(), expected.tolerance.value_or(Tolerance{})},
                must_differ_,
                0,
                expected.written});
    }
  }

  void finish() {
    test_.steps.emplace_back(std::move(launch_));
    std::ranges::move(checks_, std::back_inserter(test_.steps));
  }

 private:
  void add_argument(Argument argument) {
    position_of_index_[argument.index] = launch_.arguments.size();
    launch_.arguments.push_back(std::move(argument));
  }

  MemoryRef add_own_memory(const ArgumentLine& line, const MemoryText& memory) {
    const MemoryRef added =
        add_memory(test_, line.location, fmt::format("argument {}", line.index), memory);
    add_argument({line.location, line.index, added});
    return added;
  }

  // One index in both arg_in and arg_out is one buffer.
  MemoryRef shared_memory(const Argument& input, const ArgumentLine& line,
                          const MemoryText& output) const {
    const auto conflict = [&](std::string_view difference) {
      return Error(line.location.place(),
                   fmt::format("argument {} {} in the arg_in on line {}", line.index, difference,
                               input.location.line()));
    };
    const auto* shared = std::get_if<MemoryRef>(&input.value);
    if (shared == nullptr) throw conflict("is neither a buffer nor an image");
    const Memory& memory = test_.memories[shared->index];
    if (memory.image != output.image) throw conflict("is another kind of buffer or image");
    if (memory.size != output.size()) {
      throw conflict(
          fmt::format("has {} here, but {}", counted(output.size(), "byte"), memory.size));
    }
    return *shared;
  }

  Test& test_;
  Launch launch_;
  std::vector<Step> checks_;
  const NamedInputs& inputs_;
  std::map<std::uint32_t, std::size_t> position_of_index_;
  bool must_differ_;
};

void add_steps(Test& test, LaunchSection section, NamedInputs& inputs) {
  require_kernel(section);
  require_something_to_invert(section);
  if (!section.facts.empty())
    test.steps.emplace_back(Inspection{0, section.settings.kernel, section.facts});
  if (only_inspects(section)) return;
  require_runnable(section);
  require_distinct_indices(section.inputs, "arg_in");
  require_distinct_indices(section.outputs, "arg_out");
  inputs.use_launch(section);
  LaunchBuilder builder(test, section, inputs);
  for (ArgumentLine& line : section.inputs) builder.add_input(std::move(line));
  for (ArgumentLine& line : section.outputs) builder.add_output(std::move(line));
  for (CheckLine& check : section.checks) builder.add_check(std::move(check));
  builder.finish();
}

void add_inputs(const Expression& expression, std::set<std::string_view>& names) {
  if (expression.input) names.insert(expression.name);
  for (const Expression& operand : expression.operands) add_inputs(operand, names);
}

std::set<std::string_view> read_by_references(const Test& test) {
  std::set<std::string_view> names;
  for (const Step& step : test.steps) {
    if (const auto* check = std::get_if<ReferenceCheck>(&step))
      add_inputs(check->expression, names);
  }
  return names;
}

// A check of memory that no kernel has had could only test the header.
void require_passed(const Test& test, const std::vector<Declaration>& declared) {
  std::vector<bool> passed(test.memories.size());
  for (const Step& step : test.steps) {
    if (const auto* launch = std::get_if<Launch>(&step)) {
      for (const Argument& argument : launch->arguments) {
        if (const auto* memory = std::get_if<MemoryRef>(&argument.value))
          passed[memory->index] = true;
      }
    }
    const std::optional<CheckedMemory> check = checked_by(step);
    if (!check || passed[check->memory.index]) continue;
    throw Error(
        check->location.place(),
        fmt::format("no launch has been given {} yet", test.memories[check->memory.index].label),
        "pass it with 'arg_in: N NAME'");
  }
  const std::set<std::string_view> read = read_by_references(test);
  for (std::size_t i = 0; i < declared.size(); ++i)
    passed[i] = passed[i] || read.contains(declared[i].name);
  const auto unused = std::ranges::find(passed, false);
  if (unused == passed.end()) return;
  const Memory& memory = test.memories[static_cast<std::size_t>(unused - passed.begin())];
  throw Error(memory.location.place(), "no launch is given " + memory.label,
              "pass it with 'arg_in: N NAME'");
}

}  // namespace

Test make_test(TestSection section, double sweep_scale) {
  settle_sweeps(section, sweep_scale);
  Test test = std::move(section.test);
  for (const Declaration& declared : section.declarations.in_order) {
    const std::string label =
        fmt::format("{} '{}'", declared.memory.image ? "image" : "buffer", declared.name);
    add_memory(test, declared.location, label, declared.memory);
    test.memories.back().contents = declared.memory.values;
  }
  NamedInputs inputs(section.declarations);
  if (section.launches.empty()) add_steps(test, std::move(section.own), inputs);
  for (LaunchSection& launch : section.launches) add_steps(test, std::move(launch), inputs);
  require_passed(test, section.declarations.in_order);
  return test;
}

}  // namespace shoat::piglit
