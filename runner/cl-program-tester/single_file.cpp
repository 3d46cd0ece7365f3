#include "single_file.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/stopwatch.h"
#include "base/text.h"
#include "execute/executor.h"
#include "frontend/load.h"
#include "json_file.h"
#include "paths.h"
#include "process/memory_file.h"
#include "process/stdout_relay.h"
#include "report/piglit_protocol.h"
#include "report/tester_console.h"
#include "watchdog.h"

namespace shoat::tester {
namespace {

void print_error(const Diagnostic& error) {
  const std::string text = disarm_protocol(render(error, Style::for_descriptor(STDERR_FILENO)));
  std::fwrite(text.data(), 1, text.size(), stderr);
}

class SingleFileRun {
 public:
  explicit SingleFileRun(const Options& options) : options_(options) {
    if (!options.json.empty()) json_.emplace(options);
    output_.emplace(disarm_protocol);
    // A driver that calls exit(0) must not pass for success.
    unfinished = this;
    std::atexit([] {
      if (unfinished == nullptr) return;
      StdoutCapture::pass_on();
      unfinished->fail({.message = "the driver called exit() before the tests were done"});
      _exit(unfinished->finish());
    });
  }
  SingleFileRun(const SingleFileRun&) = delete;
  ~SingleFileRun() { unfinished = nullptr; }

  int run() {
    try {
      run_on_each_device();
    } catch (const std::exception& exception) {
      fail(diagnose(exception));
    }
    return finish();
  }

 private:
  void run_on_each_device() {
    const std::optional<Version> limit = version_limit(options_);
    const Stopwatch parsing;
    plan_ = load_plan(options_.file, options_.loading);
    keep_matching_tests(plan_, compile_patterns(options_.subtests));
    const double parse_seconds = parsing.seconds();

    devices_ = cl::find_devices(options_.platform, options_.device);
    if (options_.paths != Options().paths) plain_plan_ = plan_;
    for (const DriverPath path : options_.paths)
      protocols_.emplace_back(devices_.size(), plain_plan_ ? varied_name("build", path) : "");
    std::optional<Diagnostic> failed_release;
    for (const cl::Device& device : devices_) {
      run_each_path(Executor(device, limit), parse_seconds);
      if (auto error = cl::take_failed_release()) failed_release = std::move(error);
    }
    if (failed_release) fail(*failed_release);
  }

  void run_each_path(Executor&& executor, double parse_seconds) {
    for (std::size_t i = 0; i < options_.paths.size(); ++i) {
      begin_next_run();
      executor.run(plan_, parse_seconds, [this](const Event& event) { watch_and_report(event); });
    }
  }

  // Each device has one run for each path.
  std::size_t path_index() const { return (runs_.size() - 1) % options_.paths.size(); }

  void begin_next_run() {
    runs_.emplace_back();
    runs_.back().variation = options_.paths[path_index()];
    if (plain_plan_) plan_ = plan_along(*plain_plan_, runs_.back().variation);
  }

  void report(const Event& event) {
    record(event, runs_.back());
    const std::string text = disarm_protocol(console_.text_for(event, runs_.back()));
    const std::string lines = protocols_[path_index()].lines_for(event);
    // A protocol line must start a line, and the text for a phase leaves one open.
    const std::string both =
        std::holds_alternative<SubtestStarted>(event) ? lines + text : text + lines;
    if (!both.empty()) output_->write(both);
  }

  void watch_and_report(const Event& event) {
    if (std::holds_alternative<SubtestFinished>(event)) watchdog_.reset();
    const std::scoped_lock lock(reporting_);
    report(event);
    if (const auto* phase = std::get_if<PhaseStarted>(&event)) enter(*phase);
    const auto* started = std::get_if<SubtestStarted>(&event);
    if (started != nullptr && started->timeout > 0)
      watchdog_.emplace(started->timeout, [this, late = *started] { give_up(late); });
  }

  void enter(const PhaseStarted& started) {
    if (watchdog_) watchdog_->set_paused(started.phase == Phase::reference);
    if (started.subtests.empty()) return;
    // Otherwise a crash in this build would seem to be that of the test before it.
    const Program& program = plan_.programs[plan_.tests[started.subtests.front()].first_program()];
    const std::string line = style_.paint(Colour::dim, "building with " + program.combination);
    output_->write(disarm_protocol(valid_utf8(line)) + '\n');
  }

  // The driver has the other thread, and there is no way to get it back.
  [[noreturn]] void give_up(const SubtestStarted& late) {
    const std::scoped_lock lock(reporting_);
    StdoutCapture::pass_on();
    const Test& test = plan_.tests[late.subtest];
    const std::string reason = fmt::format("timed out after {} s", late.timeout);
    report(SubtestFinished{late.subtest,
                           {.name = test.name,
                            .status = Status::fail,
                            .reason = reason,
                            .line = late.line,
                            .listing = late.listing,
                            .ran = true,
                            .errors = {{test.location.place(), reason}}}});
    fail_tests_from(late.subtest + 1, reason);
    while (runs_.size() < devices_.size() * options_.paths.size()) {
      const cl::Device& device = devices_[runs_.size() / options_.paths.size()];
      begin_next_run();
      report(announcement_of(plan_, device.info));
      path_index() == 0 ? fail_tests_from(0, reason) : skip_path();
    }
    _exit(finish());
  }

  void fail_tests_from(std::size_t first, const std::string& reason_of_file) {
    for (std::size_t i = first; i < plan_.tests.size(); ++i)
      report(SubtestFinished{i, {plan_.tests[i].name, Status::fail, "an earlier test timed out"}});
    report(Finished{.status = Status::fail, .reason = reason_of_file});
  }

  // A failure would be taken for a finding about this path.
  void skip_path() {
    const std::string reason = "an earlier test timed out";
    for (std::size_t i = 0; i < plan_.tests.size(); ++i)
      report(SubtestFinished{i, {plan_.tests[i].name, Status::skip, reason}});
    report(Finished{.status = Status::skip, .reason = reason});
  }

  void fail(const Diagnostic& error) {
    print_error(error);
    if (runs_.empty() || runs_.back().status != Status::incomplete) runs_.emplace_back();
    record(failed_with(error), runs_.back());
  }

  int finish() {
    Status status = Status::skip;
    for (const FileResult& run : runs_) status = worst(status, run.status);
    const std::string findings = compare_paths(runs_, options_.paths.size(), style_);
    if (!findings.empty()) output_->write_on_new_line(disarm_protocol(findings));
    try {
      if (json_) json_->write(status, runs_);
    } catch (const Error& error) {
      print_error(error.diagnostic());
      status = Status::fail;
    }
    output_->write_on_new_line(result_line(status));
    return status == Status::fail ? EXIT_FAILURE : EXIT_SUCCESS;
  }

  static inline SingleFileRun* unfinished = nullptr;

  const Options& options_;
  const Style style_ = Style::for_descriptor(STDOUT_FILENO);
  Plan plan_;
  std::optional<Plan> plain_plan_;  // Only where plan_ is varied.
  std::vector<cl::Device> devices_;
  TesterConsole console_{options_.file, style_};
  std::vector<ProtocolWriter> protocols_;  // One for each path.
  std::optional<JsonFile> json_;
  std::optional<StdoutRelay> output_;
  std::vector<FileResult> runs_;
  std::mutex reporting_;
  std::optional<Watchdog> watchdog_;
};

}  // namespace

int run_single_file(const Options& options) { return SingleFileRun(options).run(); }

int refuse(const std::exception& exception) {
  print_error(diagnose(exception));
  std::fputs(result_line(Status::fail).c_str(), stdout);
  return EXIT_FAILURE;
}

}  // namespace shoat::tester
