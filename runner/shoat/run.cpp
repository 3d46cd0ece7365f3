#include "run.h"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>
#include <utility>

#include "base/environment.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "base/version.h"
#include "bisect.h"
#include "frontend/load.h"
#include "plan/version.h"
#include "results/expectation_files.h"
#include "run_arguments.h"
#include "schedule/discovery.h"
#include "schedule/selection.h"
#include "schedule/varied_tests.h"
#include "session.h"
#include "start_note.h"

namespace shoat::cli {
namespace {

Expectations read_expectations(const RunArguments& arguments) {
  ExpectationLists lists;
  for (const std::string& path : arguments.baselines)
    parse_baseline(*SourceFile::read(path), lists.baseline);
  for (const std::string& path : arguments.skips)
    parse_patterns(*SourceFile::read(path), lists.skips);
  for (const std::string& path : arguments.flakes)
    parse_patterns(*SourceFile::read(path), lists.flakes);
  return Expectations(std::move(lists));
}

// Those of all shards.
std::vector<TestEntry> choose_tests(const RunArguments& arguments) {
  std::vector<TestEntry> tests = discover_tests(arguments.paths);
  if (!arguments.rerun_failed.empty()) {
    std::vector<TestEntry> failed = failed_tests_of(arguments.rerun_failed);
    if (failed.empty())
      throw Error("no test to run: none failed in " + in_quotes(arguments.rerun_failed));
    if (arguments.paths.empty()) require_files(tests = failed);
    keep_named_like(tests, failed);
    if (tests.empty())
      throw Error("no test to run: these paths have none of those that failed",
                  "leave the paths out, to use those of that run");
  }
  if (tests.empty())
    throw Error("no test to run: these paths have no .cl, .program_test or .amber file");
  add_variations(tests, arguments.options.vary);
  const std::size_t found = tests.size();
  filter_by_name(tests, arguments.include, arguments.exclude);
  if (tests.empty())
    throw Error(fmt::format("no test to run: -t and -x leave none of {}", found),
                "--dry-run lists the names");
  keep_files_with_subtests(tests, arguments.options);
  return tests;
}

// Enough to find the same driver again, and nothing that could be a secret.
std::vector<std::string> driver_environment() {
  std::vector<std::string> settings;
  for (const char* name : {"OCL_ICD_VENDORS", "OCL_ICD_FILENAMES", "OPENCL_LAYERS", "POCL_DEVICES",
                           "RUSTICL_ENABLE", "LP_CL"}) {
    if (const std::string value = environment_variable(name); !value.empty())
      settings.push_back(fmt::format("{}={}", name, value));
  }
  return settings;
}

RunInfo describe_run(const RunArguments& arguments, const Expectations& expectations) {
  return {
      .name = arguments.name.empty() ? folder_name(arguments.output) : arguments.name,
      .named = !arguments.name.empty(),
      .revision = arguments.revision,
      .shoat_version = std::string(shoat_version()),
      .tester = tester_path(),
      .environment = driver_environment(),
      .options = arguments.options,
      .shard = parse_shard(arguments.shard),
      .filtered = !arguments.include.empty() || !arguments.exclude.empty() ||
                  !arguments.rerun_failed.empty() || !arguments.options.subtests.empty(),
      .expectations_digest = expectations.digest(),
      .start = wall_clock(),
  };
}

void require_usable(const RunArguments& arguments) {
  const auto refuse = [](const std::string& message) {
    throw Error(message, "see shoat run --help");
  };
  if (arguments.paths.empty() && arguments.rerun_failed.empty()) refuse("expected a PATH");
  if (arguments.output.empty() && !arguments.dry_run) refuse("expected --output DIR");
  const std::string& version = arguments.options.cl_version;
  if (!version.empty() && !parse_version(version))
    refuse("--cl-version takes the form X.Y, not " + in_quotes(version));
  if (!is_usable_timeout(arguments.options.timeout))
    refuse("--timeout takes a number of seconds above 0");
  if (!is_usable_sweep_scale(arguments.options.sweep_scale)) refuse(std::string(sweep_scale_usage));
  parse_shard(arguments.shard);
}

ExitCode list_tests(const RunArguments& arguments) {
  const Expectations expectations = read_expectations(arguments);
  std::vector<TestEntry> tests = choose_tests(arguments);
  keep_shard(tests, parse_shard(arguments.shard));
  std::string names;
  for (const TestEntry& test : tests) {
    if (!expectations.skips(test.name)) names += test.name + "\n";
  }
  write_all(STDOUT_FILENO, names, "standard output");
  return ExitCode::as_expected;
}

FirstWorkers start_driver(ProcessHost& host, const RunInfo& run, const FolderLock& lock,
                          StartNote& note) {
  try {
    return start_workers_for(host, run, run.test_count * run.options.repeat);
  } catch (const Interrupted& interruption) {
    if (run.options.bisect) throw;
    note.keep();
    throw Error(interruption.what(), "to go on: " + resume_command(lock.folder()));
  }
}

ExitCode start_run(FolderLock& lock, StartNote& note) {
  const RunArguments& arguments = note.request().arguments;
  Expectations expectations = read_expectations(arguments);
  std::vector<TestEntry> tests = choose_tests(arguments);
  RunInfo run = describe_run(arguments, expectations);
  if (run.shard.count > 1) run.suite_digest = suite_digest(tests);
  keep_shard(tests, run.shard);
  run.test_count = tests.size();

  ProcessHost host;
  const auto caches = caches_for(host, run);
  // Older results stay until it is clear that there will be new ones.
  FirstWorkers first = start_driver(host, run, lock, note);
  run.device = first.device;
  note.keep();
  lock.remove_results();
  // The journal has its own copies.
  Journal::create(journal_path(lock.folder()), run, std::exchange(expectations, Expectations()),
                  std::exchange(tests, {}));
  note.remove();
  Journal journal(journal_path(lock.folder()), LineFile::Access::append);
  return run_session(host, lock, journal, std::move(first.workers));
}

ExitCode run_suite(const RunArguments& arguments) {
  require_usable(arguments);
  if (arguments.dry_run) return list_tests(arguments);
  FolderLock lock(arguments.output);
  lock.require_unused(arguments.overwrite);
  StartNote note(lock, {arguments, std::filesystem::current_path(), driver_environment()});
  return start_run(lock, note);
}

// A mistake in the tests would make every commit bad, so it is looked for before the driver is.
ExitCode bisect(RunArguments arguments) {
  const std::string output = std::exchange(arguments.output, "");
  const Expectations expectations = read_expectations(arguments);
  arguments.options.empty_cache = true;
  return judge_commit(output, expectations, [&](const std::string& folder) {
    arguments.output = folder;
    require_usable(arguments);
    std::vector<TestEntry> tests = choose_tests(arguments);
    std::erase_if(tests, [&](const TestEntry& test) { return expectations.skips(test.name); });
    if (tests.empty()) throw Error("no test to run: all are on the skips list");
    for (const TestEntry& test : tests) require_well_formed(test, arguments.options);
    run_suite(arguments);
  });
}

}  // namespace

ExitCode start_again(const std::string& folder) {
  FolderLock lock(std::filesystem::absolute(folder));
  StartNote note(lock);
  const RunRequest& request = note.request();
  // No device is known yet, so only these can show that it is the same driver.
  if (request.environment != driver_environment()) {
    throw Error("the variables that choose the driver have changed since the run began",
                "it began with " + describe_environment(request.environment));
  }
  if (chdir(request.directory.c_str()) != 0)
    throw_system_error("cannot enter the run's folder " + in_quotes(request.directory));
  return start_run(lock, note);
}

Action define_run(CLI::App& command) {
  const auto arguments = std::make_shared<RunArguments>();
  command.description("Run a suite on one device, and write DIR/results.json");
  define_run_arguments(command, *arguments);
  command.footer(
      R"(Exits with 0 when every result is as expected, 1 when one is not, and 2 when the run
means nothing or could not end. With --bisect: 0 for good, 1 for bad, 125 when the driver
does not load or a test is skipped, and 128 for a mistake that must end the bisection.)");
  return [arguments] {
    return arguments->options.bisect ? bisect(*arguments) : run_suite(*arguments);
  };
}

}  // namespace shoat::cli
