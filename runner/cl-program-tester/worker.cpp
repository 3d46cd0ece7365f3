#include "worker.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>

#include "base/stopwatch.h"
#include "base/text.h"
#include "devices.h"
#include "execute/executor.h"
#include "execute/vary.h"
#include "frontend/load.h"
#include "process/child.h"
#include "results/worker_protocol.h"

namespace shoat::tester {

namespace {

class Worker {
 public:
  int run(const Options& options) {
    loading_ = options.loading;
    try {
      subtests_ = compile_patterns(options.subtests);
      const cl::Device device = the_one_device(options);
      executor_.emplace(device, version_limit(options)).start();
      unsent_ = to_line(Ready{identity_of(device.info)});
      flush();
    } catch (const std::exception& exception) {
      send(failed_with(diagnose(exception)));
      return EXIT_FAILURE;
    }
    for (std::string line; std::getline(std::cin, line);) run_file(parse_file_request(line));
    executor_.reset();
    const std::optional<Diagnostic> error = cl::take_failed_release();
    if (error) std::fputs(render(*error).c_str(), stderr);
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
  }

 private:
  void run_file(const FileRequest& request) {
    const Stopwatch parsing;
    const std::optional<Plan> plan = load(request);
    if (!plan) return;
    Omissions omissions;
    const auto emit = [&](const Event& event) {
      send(event);
      if (std::holds_alternative<Planned>(event)) omissions = receive_omissions();
    };
    executor_->run(*plan, parsing.seconds(), emit, omissions.subtests);
  }

  std::optional<Plan> load(const FileRequest& request) {
    if (request.file.empty()) return load_probe_plan();
    try {
      if (chdir(request.directory.c_str()) != 0)
        throw_system_error("cannot enter " + in_quotes(request.directory));
      Plan plan = load_plan(request.file, loading_);
      keep_matching_tests(plan, subtests_);
      return vary(std::move(plan), request.variation);
    } catch (const std::exception& exception) {
      send(failed_with(diagnose(exception)));
      return std::nullopt;
    }
  }

  static Omissions receive_omissions() {
    std::string line;
    std::getline(std::cin, line);
    return parse_omissions(line);
  }

  void send(const Event& event) {
    unsent_ += to_line(event);
    // No driver call comes between one of these and the next event, so they can share a write.
    if (!std::holds_alternative<SubtestFinished>(event) &&
        !std::holds_alternative<BuildFinished>(event))
      flush();
  }

  void flush() {
    // What a kernel printed belongs to this file's log, not to the next one's.
    std::fflush(stdout);
    write_all(channel_descriptor, unsent_, "shoat");
    unsent_.clear();
  }

  std::optional<Executor> executor_;
  LoadOptions loading_;
  std::vector<Pattern> subtests_;
  std::string unsent_;
};

}  // namespace

int run_worker(const Options& options) {
  // Programs that the driver starts must not hold them.
  for (const int descriptor : {channel_descriptor, held_output_descriptor}) {
    if (fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0) throw Error("--worker is for shoat's own use");
  }
  StdoutCapture::keep_in(MemoryFile(Descriptor(held_output_descriptor)));
  // On a pipe, stdio would hold back a driver's last lines, and lose them in a crash.
  setvbuf(stdout, nullptr, _IOLBF, 0);
  return Worker().run(options);
}

}  // namespace shoat::tester
