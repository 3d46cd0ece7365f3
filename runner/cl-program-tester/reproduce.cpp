#include "reproduce.h"

#include <fmt/format.h>
#include <unistd.h>

#include <set>

#include "base/atomic_file.h"
#include "base/text.h"
#include "devices.h"
#include "execute/executor.h"
#include "execute/vary.h"
#include "process/child.h"
#include "repro/reduce.h"
#include "repro/reproducer.h"

namespace shoat::tester {
namespace {

void tell(const std::string& line) {
  write_all(channel_descriptor, replace_all(line, "\n", " ") + "\n", "shoat");
}

[[noreturn]] void refuse_choice(const std::string& message, const std::vector<Test>& tests) {
  constexpr std::size_t most_shown = 20;
  std::string names = "choose one with --subtest:";
  for (const Test& test : std::span(tests).first(std::min(most_shown, tests.size())))
    names += "\n  " + test.name;
  if (tests.size() > most_shown) names += fmt::format("\n  and {} more", tests.size() - most_shown);
  throw Error(message, names);
}

// The tester calls a subtest "NAME [no-opt]" on that path, and a file's only one "build [no-opt]".
void take_path_from_name(Options& options, const Plan& plan) {
  if (options.subtests.empty()) return;
  const std::string name = options.subtests[0];
  const DriverPath path = path_in_name(name);
  if (!path || std::ranges::count(plan.tests, name, &Test::name) != 0) return;
  if (options.paths[0].value_or(*path) != path)
    throw Error("--subtest and --variation name different paths");
  options.paths = {path};
  options.subtests = {plain_name(name, path)};
  if (plan.tests.empty() && options.subtests[0] == "build") options.subtests.clear();
}

void keep_one_test(Plan& plan, const std::vector<std::string>& wanted) {
  std::vector<Test>& tests = plan.tests;
  if (!wanted.empty()) {
    std::vector<Test> chosen;
    std::ranges::copy_if(tests, std::back_inserter(chosen),
                         [&](const Test& test) { return test.name == wanted[0]; });
    if (chosen.empty()) {
      const std::vector<Pattern> patterns = compile_patterns(wanted);
      std::ranges::copy_if(tests, std::back_inserter(chosen),
                           [&](const Test& test) { return any_found_in(patterns, test.name); });
    }
    if (tests.empty()) throw Error("this file has no subtests", "leave out --subtest");
    if (chosen.empty()) refuse_choice("no subtest matches " + in_quotes(wanted[0]), tests);
    tests = std::move(chosen);
  }
  if (tests.size() > 1)
    refuse_choice(fmt::format("a reproducer is for one subtest, not {}", tests.size()), tests);
  if (!tests.empty() && !tests[0].needs_device())
    throw Error("RUN lines make no OpenCL calls, so they have no reproducer");
}

// The driver may crash or hang at any call, so the file is always the best that is known so far.
class Reproduction {
 public:
  Reproduction(const Options& options, Plan plan, const cl::Device& device)
      : options_(options),
        plan_(std::move(plan)),
        context_(device),
        executor_(device, version_limit(options)) {}

  void run() {
    const bool is_whole = write_whole();
    const FileResult file = run_test();
    if (file.status == Status::skip) repro::refuse_skipped(file.reason);
    const std::string& device = context_.device().info.name;
    if (file.status == Status::pass) return tell("say the whole test, which passes on " + device);
    const std::string failure = fmt::format("On {} the test fails: {}", device, file.reason);
    if (!is_whole) return tell("say only the build, since it gets no further. " + failure);
    tell("say the whole test. " + failure);
    if (!plan_.tests.empty()) write_reduced(file.subtests.at(0), failure);
  }

 private:
  void write(repro::Subject& subject, const std::string& remark, bool build_only = false) const {
    tell("ours");
    const std::string text = reproducer_of(
        subject, {options_.file, options_.timeout, remark, build_only, options_.paths.front()});
    AtomicFile file(options_.draft);
    file.append(text);
    file.commit();
  }

  // Returns false if the driver fails before the launches are known.
  bool write_whole() {
    repro::Subject subject(plan_, context_, version_limit(options_));
    if (subject.needs_kernels()) {
      write(subject, "This only builds, since the launches depend on the kernels.", true);
      tell("say only the build");
      if (!fit_launches(subject)) return false;
    }
    write(subject, "");
    tell("say the whole test");
    return true;
  }

  bool fit_launches(repro::Subject& subject) const {
    const Script& script = plan_.script;
    const auto reached = std::span(script.order).first(plan_.tests[0].checkpoints.back());
    try {
      for (const std::size_t step : std::set(reached.begin(), reached.end())) {
        tell("driver");
        if (const auto* launch = std::get_if<Launch>(&script.steps[step])) subject.fitted(*launch);
      }
    } catch (const cl::CallError&) {
      return false;
    }
    return true;
  }

  FileResult run_test() {
    FileResult result;
    const double own = plan_.tests.empty() ? 0 : plan_.tests[0].timeout;
    const std::string testing = own > 0 ? fmt::format("driver {}", own) : "driver";
    executor_.run(plan_, 0, [&](const Event& event) {
      record(event, result);
      if (std::holds_alternative<SubtestStarted>(event)) tell(testing);
      const auto* started = std::get_if<PhaseStarted>(&event);
      if (started == nullptr) return;
      const bool is_test = started->phase == Phase::launch || started->phase == Phase::read_back;
      tell(started->phase == Phase::reference ? "ours" : is_test ? testing : "driver");
    });
    tell("driver");
    return result;
  }

  void write_reduced(const SubtestResult& result, const std::string& failure) {
    const std::optional<repro::Reduction> reduction = repro::reduce(plan_.tests[0], result);
    if (!reduction) return;
    const auto result_of = [&](const Test& test) {
      plan_.tests[0] = test;
      return run_test().subtests.at(0);
    };
    if (!repro::survives_moving(result, result_of(reduction->control)))
      return tell("say the whole test, since its results depend on their places. " + failure);
    if (!reduction->fails_alike(result, result_of(reduction->test)))
      return tell("say the whole test, since its failing inputs do not fail alike alone. " +
                  failure);
    const std::set<std::size_t> kept(reduction->kept.begin(), reduction->kept.end());
    repro::Subject subject(plan_, context_, version_limit(options_));
    write(subject, fmt::format("Of its {} elements, these failing ones are kept: {}",
                               result.mismatches[0].elements, fmt::join(kept, ", ")));
    tell(fmt::format("say only {}. {}", counted(kept.size(), "failing element"), failure));
  }

  const Options& options_;
  Plan plan_;
  cl::Context context_;
  Executor executor_;
};

}  // namespace

int reproduce(Options options) {
  try {
    LoadOptions loading = options.loading;
    // They are never run here, but whoever names them is told why.
    if (contains(options.subtests, "RUN lines")) loading.run_line_seconds = options.timeout;
    Plan plan = load_plan(options.file, loading);

    take_path_from_name(options, plan);
    keep_one_test(plan, options.subtests);
    const cl::Device device = the_one_device(options);
    Reproduction reproduction(options, vary(std::move(plan), options.paths.front()), device);
    reproduction.run();
    tell("driver");
  } catch (const std::exception& exception) {
    std::fputs(render(diagnose(exception)).c_str(), stderr);
    tell("refused");
    _exit(EXIT_FAILURE);
  }
  tell("done");
  return EXIT_SUCCESS;
}

}  // namespace shoat::tester
