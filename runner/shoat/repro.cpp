#include <fmt/core.h>

#include "base/atomic_file.h"
#include "base/capped_log.h"
#include "base/files.h"
#include "base/temporary_folder.h"
#include "base/text.h"
#include "frontend/load.h"
#include "report/console.h"
#include "run_arguments.h"
#include "schedule/death.h"
#include "session.h"

namespace shoat::cli {
namespace {

struct ReproRequest {
  std::string file;
  std::string output;
  std::optional<std::string> subtest;
  std::optional<std::string> variation;
  RunOptions run;
};

Command tester_command(const ReproRequest& request, const std::string& draft) {
  const RunOptions& run = request.run;
  if (!is_usable_timeout(run.timeout)) throw Error("--timeout takes a number of seconds above 0");
  if (!is_usable_sweep_scale(run.sweep_scale)) throw Error(std::string(sweep_scale_usage));
  if (request.variation) parse_one_variation(*request.variation);
  Command command{.arguments = {tester_path(), "--write-reproducer", draft, "--write-timeout",
                                fmt::format("{}", run.timeout), "--sweep-scale",
                                fmt::format("{}", run.sweep_scale), "-platform", run.platform,
                                "-device", run.device, "-version", run.cl_version},
                  .talks = true};
  std::vector<std::string>& words = command.arguments;
  if (request.subtest) words.insert(words.end(), {"--subtest", *request.subtest});
  if (request.variation) words.insert(words.end(), {"--variation", *request.variation});
  words.insert(words.end(), {"--", request.file});
  return command;
}

// Follows the lines that the tester's reproduce.h describes.
struct ReproProgress {
  std::string held;  // What the file holds, once there is one.
  bool is_done = false;
  bool is_refused = false;

  void follow(std::string_view line, Child& tester, double timeout) {
    constexpr double a_day = 86'400;
    if (line == "done") is_done = true;
    if (line == "refused") is_refused = true;
    if (line == "ours") tester.allow(a_day);
    if (line.starts_with("say ")) held = line.substr(4);
    if (line.starts_with("driver"))
      tester.allow(parse_number<double>(trim(line.substr(6))).value_or(timeout));
  }
};

// Any other file may be one that the test reads.
void require_replaceable(const std::string& path) {
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  if (!exists(status)) return;
  if (!is_regular_file(status))
    throw Error("--output must be a regular file, and " + in_quotes(path) + " is not");
  const std::string text = read_file(path);
  if (!text.empty() && !text.starts_with("// Test:"))
    throw Error("--output would overwrite " + in_quotes(path) + ", which is not a reproducer");
}

ExitCode write_reproducer(const ReproRequest& request) {
  require_replaceable(request.output);
  // The driver may yet skip the test, and an earlier OUT.c must then stay.
  const TemporaryFolder folder;
  const std::string draft = std::filesystem::path(folder.path()) / "draft.c";
  ProcessHost host;
  Child tester(host, tester_command(request, draft), request.run.timeout);
  ReproProgress progress;
  std::string lines;
  CappedLog errors;
  ChildNews news;
  while (!news.ending) {
    host.wait(tester.seconds_left());
    news = tester.take_news();
    errors.append(news.err);
    take_whole_lines(lines += news.channel, [&](std::string_view line) {
      progress.follow(line, tester, request.run.timeout);
    });
  }
  if (progress.is_refused || progress.held.empty()) std::fputs(errors.text().c_str(), stderr);
  if (progress.is_refused) return ExitCode::meaningless;
  if (!progress.is_done || !news.ending->is_clean()) {
    const std::string death = death_of(tester, *news.ending).what;
    if (progress.held.empty()) throw Error("the tester ended before it knew the device: " + death);
    progress.held += ". Then the tester ended: " + death;
  }
  AtomicFile output(request.output);
  output.append(read_file(draft));
  output.commit();
  print_now(valid_utf8(fmt::format("{} has {}\n", request.output, progress.held)));
  return ExitCode::as_expected;
}

}  // namespace

Action define_repro(CLI::App& command) {
  const auto request = std::make_shared<ReproRequest>();
  RunOptions& run = request->run;
  command.description("Write one test as a C program that needs nothing but OpenCL");
  command.add_option("FILE", request->file, "A test file")->type_name("")->required();
  command.add_option("--subtest", request->subtest, "Its name, or what matches no other's")
      ->type_name("RE");
  command.add_option("-o,--output", request->output, "The C file")->type_name("OUT.c")->required();
  command
      .add_option("--variation", request->variation,
                  "Take another path: one of " + variation_names())
      ->type_name("NAME");
  define_device_and_scale(command, run);
  command.add_option("--timeout", run.timeout, "Seconds for each build and the test (default: 60)")
      ->type_name("S");
  command.footer("Exits with 0 when it has written the file, whether or not the test fails.");
  return [request] { return write_reproducer(*request); };
}

}  // namespace shoat::cli
