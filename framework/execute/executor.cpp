#include "execute/executor.h"

#include <set>

#include "execute/build.h"
#include "execute/requirements.h"
#include "execute/test_run.h"

namespace shoat {

class Executor::FileRun {
 public:
  FileRun(Executor& executor, const Plan& plan, double parse_seconds, const EventSink& emit)
      : executor_(executor), plan_(plan), emit_(emit), times_{.parse = parse_seconds} {}

  void run(const std::vector<std::uint64_t>& omitted) {
    emit_(announcement_of(plan_, executor_.device_.info));
    choose_tests(omitted);
    Finished finished = decide();
    finished.times = times_;
    if (!programs_.empty() && plan_.tests.empty()) emit_(PhaseStarted{Phase::exit});
    programs_.clear();
    new_context_.reset();
    if (auto error = cl::take_failed_release(); error && finished.status != Status::fail) {
      finished = failed_with(std::move(*error));
      finished.times = times_;
    }
    emit_(std::move(finished));
  }

 private:
  void choose_tests(const std::vector<std::uint64_t>& omitted) {
    const std::set<std::uint64_t> left_out(omitted.begin(), omitted.end());
    for (std::size_t i = 0; i < plan_.tests.size(); ++i) {
      if (!left_out.contains(i)) chosen_.push_back(i);
    }
  }

  Finished decide() {
    if (chosen_.empty() && !plan_.tests.empty()) return {.status = Status::notrun};
    std::optional<Finished> early = prepare();
    if (plan_.tests.empty()) return early.value_or(Finished{.status = Status::pass});
    return run_tests(early);
  }

  // Returns the file's verdict if its tests cannot use the device.
  std::optional<Finished> prepare() {
    if (auto reason = unmet(plan_.requirements))
      return Finished{.status = Status::skip, .reason = std::move(*reason)};
    if (auto error = start_context()) return failed_with(std::move(*error));
    if (!plan_.builds_by_combination()) return build_programs();
    programs_.resize(plan_.programs.size());
    return std::nullopt;
  }

  std::optional<std::string> unmet(const Requirements& requirements) const {
    return unmet_requirement(requirements, executor_.device_.info, executor_.version_limit_);
  }

  std::optional<Diagnostic> start_context() {
    const bool reloads = std::ranges::any_of(
        plan_.programs, [](const Program& program) { return program.detour == Detour::reload; });
    try {
      if (!executor_.context_) {
        emit_(PhaseStarted{Phase::start_up});
        executor_.start();
      }
      if (reloads) {
        // The driver has loaded, so what goes wrong here is a fault of this path.
        emit_(PhaseStarted{Phase::build});
        new_context_.emplace(executor_.device_);
      }
      return std::nullopt;
    } catch (const Error& error) {
      return error.diagnostic();
    }
  }

  // The one in which the tests run.
  const cl::Context& context() const { return new_context_ ? *new_context_ : *executor_.context_; }

  // `subtests` are those that alone need it.
  BuiltProgram build(const Program& program, std::vector<std::uint64_t> subtests = {}) {
    if (auto reason = unmet(program.requirements)) return {.reason_to_skip = std::move(reason)};
    const Requirements& needs = language_needs(plan_, program);
    emit_(PhaseStarted{Phase::build, std::move(subtests)});
    return executor_.builder_->build(
        program, choose_language(needs, executor_.device_.info, executor_.version_limit_).value(),
        context());
  }

  std::optional<Finished> build_programs() {
    std::size_t count = 0;
    std::optional<std::string> reason_to_skip;
    for (const Program& program : plan_.programs) {
      const BuiltProgram& built = programs_.emplace_back(build(program));
      if (built.reason_to_skip) {
        reason_to_skip = built.reason_to_skip;
        continue;
      }
      times_.build += built.result.seconds;
      emit_(BuildFinished{count++, built.result});
      if (built.error) return failed_with(*built.error);
    }
    // Tests that are alone can do without the others' programs; those of a script cannot.
    if (!reason_to_skip || (count != 0 && plan_.script.steps.empty())) return std::nullopt;
    return Finished{.status = Status::skip, .reason = *reason_to_skip};
  }

  // The file's verdict is `early`, which its tests then share, or that of its first worst subtest.
  Finished run_tests(const std::optional<Finished>& early) {
    Finished finished = early.value_or(Finished{.status = Status::notrun});
    TestRunner runner(early ? nullptr : &context(), plan_, chosen_, programs_,
                      [this](Phase phase) { emit_(PhaseStarted{phase}); });
    runner.show_to(executor_.witness_);
    for (std::size_t turn = 0; turn < chosen_.size(); ++turn) {
      const std::size_t i = chosen_[turn];
      const Test& test = plan_.tests[i];
      SubtestResult result =
          early && test.needs_device()
              ? SubtestResult{test.name, early->status, early->reason, test.location.line()}
              : run_subtest(runner, turn);
      times_.reference += result.times.reference;
      times_.launch += result.times.launch;
      times_.read_back += result.times.read_back;
      if (result.status > finished.status) {
        finished.status = result.status;
        finished.reason = result.reason;
      }
      finish_subtest(i, std::move(result));
    }
    // Before the runner releases the script's memory.
    if (!programs_.empty()) emit_(PhaseStarted{Phase::exit});
    return finished;
  }

  // Whether the test at `turn` in chosen_ is of this combination.
  bool is_of(std::size_t program, std::size_t turn) const {
    return turn < chosen_.size() && plan_.tests[chosen_[turn]].first_program() == program;
  }

  void build_combination(std::size_t program, std::size_t first_turn) {
    std::vector<std::uint64_t> subtests;
    for (std::size_t turn = first_turn; is_of(program, turn); ++turn)
      subtests.push_back(chosen_[turn]);
    const BuiltProgram& built = programs_[program] =
        build(plan_.programs[program], std::move(subtests));
    if (built.reason_to_skip) return;
    times_.build += built.result.seconds;
    emit_(BuildFinished{program, built.result});
  }

  SubtestResult run_subtest(TestRunner& runner, std::size_t turn) {
    const std::size_t index = chosen_[turn];
    const Test& test = plan_.tests[index];
    const std::size_t program = test.first_program();
    const bool by_combination = plan_.builds_by_combination();
    if (by_combination && (turn == 0 || !is_of(program, turn - 1)))
      build_combination(program, turn);
    const std::string listing = test.location.file->listing(test.location.line(), test.last_line);
    emit_(SubtestStarted{index, test.location.line(), listing, test.timeout,
                         !test.checkpoints.empty()});
    SubtestResult result = runner.run(test);
    result.times.build = by_combination ? programs_[program].result.seconds : times_.build;
    if (by_combination && !is_of(program, turn + 1)) programs_[program] = {};
    if (auto error = cl::take_failed_release()) {
      if (result.status != Status::fail) result.reason = error->message;
      result.status = Status::fail;
      result.errors.push_back({test.location.place(), error->message});
    }
    if (is_problem(result.status)) result.listing = listing;
    return result;
  }

  void finish_subtest(std::size_t index, SubtestResult result) const {
    result.times.parse = times_.parse;
    if (!result.ran) result.times.build = times_.build;
    emit_(SubtestFinished{index, std::move(result)});
  }

  Executor& executor_;
  const Plan& plan_;
  const EventSink& emit_;
  Times times_;
  std::vector<std::size_t> chosen_;
  std::optional<cl::Context> new_context_;  // For reloaded binaries. It has built no source.
  std::vector<BuiltProgram> programs_;
};

Executor::Executor(cl::Device device, std::optional<Version> version_limit)
    : device_(std::move(device)), version_limit_(version_limit) {}

DeviceIdentity identity_of(const cl::DeviceInfo& info) {
  return {info.platform_name, info.platform_version_text, info.name,          info.vendor,
          info.version_text,  info.language_version_text, info.driver_version};
}

Planned announcement_of(const Plan& plan, const cl::DeviceInfo& device) {
  Planned planned{.title = plan.title, .device = identity_of(device), .notes = plan.notes};
  for (const Test& test : plan.tests) planned.subtests.push_back(test.name);
  return planned;
}

void Executor::start() { builder_.emplace(context_.emplace(device_)); }

void Executor::run(const Plan& plan, double parse_seconds, const EventSink& emit,
                   const std::vector<std::uint64_t>& omitted) {
  FileRun(*this, plan, parse_seconds, emit).run(omitted);
}

}  // namespace shoat
