#include "record_mode.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "base/atomic_file.h"
#include "base/text.h"
#include "devices.h"
#include "execute/executor.h"
#include "record/recording.h"
#include "report/console.h"
#include "watchdog.h"

namespace shoat::tester {
namespace {

int give_up_recording(const Diagnostic& error) {
  print_diagnostic(error);
  return EXIT_FAILURE;
}

// From now on, what kernels and drivers print goes to standard error.
Descriptor set_standard_output_aside() {
  Descriptor real(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  if (!real || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
    throw_system_error("cannot set standard output aside");
  return real;
}

FileResult run_once(Executor& executor, const Plan& plan, Witness* witness) {
  FileResult result;
  std::optional<Watchdog> watchdog;
  executor.show_to(witness);
  executor.run(plan, 0, [&](const Event& event) {
    record(event, result);
    if (std::holds_alternative<SubtestFinished>(event)) watchdog.reset();
    if (const auto* phase = std::get_if<PhaseStarted>(&event); phase != nullptr && watchdog)
      watchdog->set_paused(phase->phase == Phase::reference);
    const auto* started = std::get_if<SubtestStarted>(&event);
    if (started == nullptr || started->timeout <= 0) return;
    watchdog.emplace(started->timeout, [&test = plan.tests[started->subtest]] {
      _exit(give_up_recording(
          {test.location.place(),
           fmt::format("nothing is recorded, as this test timed out after {} s", test.timeout)}));
    });
  });
  return result;
}

// A symbolic link stays one, and the file keeps its mode, and its owner if we may give it away.
void replace_file(const std::string& name, std::string_view old_bytes, std::string_view new_bytes) {
  namespace fs = std::filesystem;
  const std::string path = fs::canonical(name);
  if (read_file(path) != old_bytes)
    throw Error(fmt::format("{} was changed while it ran, and is left as it is", in_quotes(name)));
  AtomicFile file(path);
  const std::string draft = AtomicFile::draft_path(path);
  struct stat old {};
  if (stat(path.c_str(), &old) == 0) std::ignore = chown(draft.c_str(), old.st_uid, old.st_gid);
  fs::permissions(draft, fs::status(path).permissions());
  file.append(new_bytes);
  file.commit();
}

int record_and_write(const Options& options) {
  const Descriptor output = set_standard_output_aside();
  const std::string& name = options.loading.config.empty() ? options.file : options.loading.config;
  const std::string old_bytes = read_file(name);
  const auto header = std::make_shared<const SourceFile>(name, old_bytes);

  std::optional<Executor> executor;
  const recording::Recording made = recording::record_file(
      options.file, header, options.loading, compile_patterns(options.subtests),
      [&](const Plan& plan, Witness* witness) {
        if (!executor) executor.emplace(the_one_device(options), version_limit(options));
        return run_once(*executor, plan, witness);
      });

  const std::string byte_order_mark = old_bytes.substr(0, old_bytes.size() - header->text().size());
  const std::string new_bytes = byte_order_mark + made.text;
  if (!options.in_place) write_all(output.get(), new_bytes, "standard output");
  if (options.in_place && new_bytes != old_bytes) replace_file(name, old_bytes, new_bytes);
  std::fflush(stdout);
  for (const std::string& remark : made.remarks) fmt::print(stderr, "{}\n", remark);
  fmt::print(stderr, "{}: recorded {}\n", name, counted(made.changed_lines, "expectation"));
  return made.is_complete ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace

int run_record(const Options& options) {
  // A driver that calls exit(0) must not pass an empty output off as the file.
  static bool is_recording = true;
  std::atexit([] {
    if (is_recording)
      _exit(give_up_recording({.message = "nothing is recorded, as the driver called exit()"}));
  });
  int code = EXIT_FAILURE;
  try {
    code = record_and_write(options);
  } catch (const std::exception& exception) {
    give_up_recording(diagnose(exception));
  }
  is_recording = false;
  return code;
}

}  // namespace shoat::tester
