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
    if (!programs_.empty()) emit_(PhaseStarted{Phase::exit});
    programs_.clear();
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
    if (auto reason = unmet_requirement(plan_.requirements, executor_.device_.info,
                                        executor_.version_limit_)) {
      return settle_unrun({.status = Status::skip, .reason = std::move(*reason)});
    }
    if (auto error = start_context()) return settle_unrun(failed_with(std::move(*error)));
    if (auto end = build_programs()) return settle_unrun(std::move(*end));
    return plan_.tests.empty() ? Finished{.status = Status::pass} : run_tests();
  }

  std::optional<Diagnostic> start_context() {
    if (executor_.context_) return std::nullopt;
    emit_(PhaseStarted{Phase::start_up});
    try {
      executor_.start();
      return std::nullopt;
    } catch (const Error& error) {
      return error.diagnostic();
    }
  }

  // Returns the file's verdict if its tests cannot run.
  std::optional<Finished> build_programs() {
    const Version language =
        choose_language(plan_.requirements, executor_.device_.info, executor_.version_limit_)
            .value();
    for (const Program& program : plan_.programs) {
      emit_(PhaseStarted{Phase::build});
      const BuiltProgram& built =
          programs_.emplace_back(executor_.builder_->build(program, language));
      if (built.reason_to_skip)
        return Finished{.status = Status::skip, .reason = *built.reason_to_skip};
      times_.build += built.result.seconds;
      emit_(BuildFinished{programs_.size() - 1, built.result});
      if (built.error) return failed_with(*built.error);
    }
    return std::nullopt;
  }

  // The file's verdict is that of its first worst subtest.
  Finished run_tests() {
    Finished finished{.status = Status::notrun};
    for (const std::size_t i : chosen_) {
      SubtestResult result = run_subtest(i);
      times_.launch += result.times.launch;
      times_.read_back += result.times.read_back;
      if (result.status > finished.status)
        finished = {.status = result.status, .reason = result.reason};
      finish_subtest(i, std::move(result));
    }
    return finished;
  }

  SubtestResult run_subtest(std::size_t index) {
    const Test& test = plan_.tests[index];
    const std::string listing = test.location.file->listing(test.location.line(), test.last_line);
    emit_(SubtestStarted{index, test.location.line(), listing, test.timeout});
    SubtestResult result = run_test(*executor_.context_, programs_, test,
                                    [this](Phase phase) { emit_(PhaseStarted{phase}); });
    if (is_problem(result.status)) result.listing = listing;
    return result;
  }

  // Gives the file's verdict to each of its subtests, none of which will run.
  Finished settle_unrun(Finished finished) const {
    for (const std::size_t i : chosen_) {
      const Test& test = plan_.tests[i];
      finish_subtest(i, {test.name, finished.status, finished.reason, test.location.line()});
    }
    return finished;
  }

  void finish_subtest(std::size_t index, SubtestResult result) const {
    result.times.parse = times_.parse;
    result.times.build = times_.build;
    emit_(SubtestFinished{index, std::move(result)});
  }

  Executor& executor_;
  const Plan& plan_;
  const EventSink& emit_;
  Times times_;
  std::vector<std::size_t> chosen_;
  std::vector<BuiltProgram> programs_;
};

Executor::Executor(cl::Device device, std::optional<Version> version_limit)
    : device_(std::move(device)), version_limit_(version_limit) {}

DeviceIdentity identity_of(const cl::DeviceInfo& info) {
  return {info.platform_name, info.platform_version_text, info.name,          info.vendor,
          info.version_text,  info.language_version_text, info.driver_version};
}

Planned announcement_of(const Plan& plan, const cl::DeviceInfo& device) {
  Planned planned{.title = plan.title, .device = identity_of(device)};
  for (const Test& test : plan.tests) planned.subtests.push_back(test.name);
  return planned;
}

void Executor::start() { builder_.emplace(context_.emplace(device_)); }

void Executor::run(const Plan& plan, double parse_seconds, const EventSink& emit,
                   const std::vector<std::uint64_t>& omitted) {
  FileRun(*this, plan, parse_seconds, emit).run(omitted);
}

}  // namespace shoat
