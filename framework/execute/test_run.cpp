#include "execute/test_run.h"

#include <fmt/core.h>

#include <utility>

#include "base/stopwatch.h"
#include "execute/build_options.h"
#include "execute/explain.h"
#include "execute/launch.h"
#include "execute/requirements.h"

namespace shoat {
namespace {

std::optional<std::string> reason_to_skip(const cl::Context& context, const BuiltProgram& program,
                                          const Test& test) {
  if (auto reason = unmet_by_test(test, context.device().info, program.language)) return reason;
  if (auto reason = exceeded_limit(test, context.device().info)) return reason;
  for (std::size_t i = 0; i < test.memories.size(); ++i) {
    const std::optional<ImageShape>& image = test.memories[i].image;
    if (!image || image_access(context, test, {i})) continue;
    return fmt::format("the device lacks the image format {} for {}{} images", image->format_name(),
                       image->read_write ? "read_write " : "", image->kind.name);
  }
  return std::nullopt;
}

// Walks the steps of a test, adding to `result` what is wrong, or a reason to skip. Throws when it
// cannot go on.
class TestRun {
 public:
  TestRun(const cl::Context& context, std::span<BuiltProgram> programs,
          const std::function<void(Phase)>& on_phase, SubtestResult& result)
      : context_(context), programs_(programs), on_phase_(on_phase), result_(result) {}

  void run(const Test& test) {
    create_memories(test);
    for (const Step& step : test.steps)
      std::visit([this](const auto& kind) { perform(kind); }, step);
    check_guards();
  }

 private:
  void enter(Phase phase) {
    if (std::exchange(phase_, phase) != phase) on_phase_(phase);
  }

  void create_memories(const Test& test) {
    const ScopedTimer timer(result_.times.launch);
    const std::vector<Expectations> expectations = expectations_in(test);
    memories_.reserve(test.memories.size());
    for (std::size_t i = 0; i < test.memories.size(); ++i) {
      at_location(test.memories[i].location,
                  [&] { memories_.emplace_back(context_, test, MemoryRef{i}, expectations[i]); });
    }
  }

  void perform(const Launch& launch) {
    enter(Phase::launch);
    const ScopedTimer timer(result_.times.launch);
    BuiltProgram& built = programs_[launch.program];
    options_ = built.all_options;
    launch_kernel(launch, built, memories_, result_);
  }

  void perform(const Inspection& inspection) {
    enter(Phase::launch);
    const ScopedTimer timer(result_.times.launch);
    if (auto reason = inspect_kernel(inspection, programs_[inspection.program], result_))
      result_.reason = std::move(*reason);
  }

  void perform(const Check& check) {
    enter(Phase::read_back);
    const ScopedTimer timer(result_.times.read_back);
    TestMemory& memory = memories_[check.memory.index];
    const FloatFreedoms freedoms = float_freedoms(options_, context_.device().info);
    std::optional<Mismatch> mismatch =
        at_location(check.location, [&] { return memory.compare_with(check, freedoms); });
    if (mismatch.has_value() == check.must_differ) return;
    if (mismatch) {
      result_.mismatches.push_back(std::move(*mismatch));
    } else {
      result_.errors.push_back(
          {check.location.place(),
           memory.plan().label + " matches, but expect_test_fail says that it must not"});
    }
  }

  void check_guards() {
    enter(Phase::read_back);
    const ScopedTimer timer(result_.times.read_back);
    for (TestMemory& memory : memories_) {
      const auto overrun = memory.overrun();
      if (overrun) result_.errors.push_back(explain(*overrun, memory.plan(), memory.guard_size()));
    }
  }

  const cl::Context& context_;
  std::span<BuiltProgram> programs_;
  const std::function<void(Phase)>& on_phase_;
  SubtestResult& result_;
  Phase phase_ = Phase::launch;
  std::vector<TestMemory> memories_;
  std::string_view options_;  // Of the program that was launched last.
};

}  // namespace

SubtestResult run_test(const cl::Context& context, std::span<BuiltProgram> programs,
                       const Test& test, const std::function<void(Phase)>& on_phase) {
  SubtestResult result{
      .name = test.name, .status = Status::skip, .line = test.location.line(), .ran = true};
  try {
    if (auto reason = reason_to_skip(context, programs.front(), test)) {
      result.reason = std::move(*reason);
      return result;
    }
    TestRun(context, programs, on_phase, result).run(test);
  } catch (const std::exception& exception) {
    result.errors.push_back(diagnose(exception, test.location.place()));
  }
  if (!result.mismatches.empty()) result.reason = headline(result.mismatches.front());
  if (!result.errors.empty()) result.reason = result.errors.front().message;
  if (!result.errors.empty() || !result.mismatches.empty()) {
    result.status = Status::fail;
  } else if (result.reason.empty()) {
    result.status = Status::pass;
  }
  return result;
}

}  // namespace shoat
