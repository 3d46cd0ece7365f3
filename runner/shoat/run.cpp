#include <fmt/core.h>

#include <utility>

#include "base/environment.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "base/version.h"
#include "bisect.h"
#include "frontend/load.h"
#include "plan/version.h"
#include "process/process_table.h"
#include "report/console.h"
#include "results/expectation_files.h"
#include "schedule/discovery.h"
#include "schedule/selection.h"
#include "schedule/varied_tests.h"
#include "session.h"

namespace shoat::cli {
namespace {

struct RunArguments {
  std::vector<std::string> paths;
  std::string output;
  std::string name;
  std::string revision;
  std::vector<std::string> include;
  std::vector<std::string> exclude;
  std::string shard = "1/1";
  std::string rerun_failed;
  std::vector<std::string> baselines;
  std::vector<std::string> skips;
  std::vector<std::string> flakes;
  bool overwrite = false;
  bool dry_run = false;
  RunOptions options{.jobs = usable_processors()};
};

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
    if (arguments.paths.empty()) tests = failed;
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
}

ExitCode list_tests(const std::vector<TestEntry>& tests, const Expectations& expectations) {
  std::string names;
  for (const TestEntry& test : tests) {
    if (!expectations.skips(test.name)) names += test.name + "\n";
  }
  print_now(names);
  return ExitCode::as_expected;
}

ExitCode run_suite(const RunArguments& arguments) {
  require_usable(arguments);
  Expectations expectations = read_expectations(arguments);
  std::vector<TestEntry> tests = choose_tests(arguments);
  const Shard shard = parse_shard(arguments.shard);
  const std::string digest = shard.count > 1 && !arguments.dry_run ? suite_digest(tests) : "";
  keep_shard(tests, shard);
  if (arguments.dry_run) return list_tests(tests, expectations);

  RunInfo run = describe_run(arguments, expectations);
  run.test_count = tests.size();
  run.suite_digest = digest;
  ProcessHost host;
  FolderLock lock(arguments.output);
  lock.require_unused(arguments.overwrite);
  const auto caches = caches_for(host, run);
  // Older results stay until it is clear that there will be new ones.
  FirstWorkers first = start_workers_for(host, run, tests.size() * run.options.repeat);
  run.device = first.device;
  lock.remove_results();
  // The journal has its own copies.
  Journal::create(journal_path(lock.folder()), run, std::exchange(expectations, Expectations()),
                  std::exchange(tests, {}));
  Journal journal(journal_path(lock.folder()), LineFile::Access::append);
  return run_session(host, lock, journal, std::move(first.workers));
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

// May be given several times, and takes one value each time, so that a PATH can follow.
CLI::Option* add_list(CLI::App& command, const char* name, std::vector<std::string>& values,
                      const char* type, const char* help) {
  return command.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

void add_count(CLI::App& command, const char* name, std::uint32_t& count, std::uint32_t most,
               const char* help) {
  command.add_option(name, count, help)
      ->type_name("N")
      ->check(CLI::Range(std::uint32_t{1}, most).description(""));
}

void define_selection(CLI::App& command, RunArguments& arguments) {
  command.option_defaults()->group("Which tests");
  add_list(command, "-t,--include-tests", arguments.include, "RE",
           "Run only tests whose name matches");
  add_list(command, "-x,--exclude-tests", arguments.exclude, "RE",
           "Leave out tests whose name matches");
  add_list(command, "--subtest", arguments.options.subtests, "RE",
           "Run only subtests whose own name matches");
  command.add_option("--shard", arguments.shard, "Run the Kth of N parts, from 1")
      ->type_name("K/N");
  command
      .add_option("--rerun-failed", arguments.rerun_failed,
                  "Run only what was unexpected or not run in DIR")
      ->type_name("DIR");
  command.add_flag("--dry-run", arguments.dry_run, "List the tests' names, and run nothing");
}

void define_running(CLI::App& command, RunOptions& options) {
  command.option_defaults()->group("How to run them");
  command.add_option("--platform", options.platform, "The start of the platform's name")
      ->type_name("P")
      ->envname("PIGLIT_CL_PLATFORM");
  command.add_option("--device", options.device, "The start of the device's name")
      ->type_name("D")
      ->envname("PIGLIT_CL_DEVICE");
  command
      .add_option("--cl-version", options.cl_version, "Build with at most this OpenCL C version")
      ->type_name("X.Y")
      ->envname("PIGLIT_CL_VERSION");
  add_count(command, "-j,--jobs", options.jobs, 1024,
            "Run N tests at a time (default: one a processor)");
  command
      .add_option("--timeout", options.timeout,
                  "Seconds for each build and each subtest (default: 60)")
      ->type_name("S");
  command.add_flag("--run-lines", options.run_lines,
                   "Also run the RUN lines of clspv's tests, with the real tools");
  command
      .add_option("--sweep-scale", options.sweep_scale,
                  "Give each sweep X times as many inputs (default: 1)")
      ->type_name("X");
  command
      .add_option_function<std::string>(
          "--vary", [&options](const std::string& list) { options.vary = parse_variations(list); },
          "Also run each file along other paths: all, or some of no-opt,binary,link,spirv,host-ptr")
      ->type_name("LIST");
  command.add_flag("--isolate", options.isolate, "Give each file a process of its own");
  command.add_flag("--empty-cache", options.empty_cache,
                   "Give the driver an empty cache of compiled kernels");
  add_count(command, "--repeat", options.repeat, 100'000,
            "Run each test N times in fresh processes; the worst stands");
  add_count(command, "--max-fails", options.max_fails, 1'000'000'000,
            "Stop once N tests were not as expected");
}

void define_expectations(CLI::App& command, RunArguments& arguments) {
  command.option_defaults()->group("What to expect, in Mesa CI's formats");
  add_list(command, "--baseline", arguments.baselines, "F", "Lines of name,Status");
  add_list(command, "--skips", arguments.skips, "F", "Patterns of tests that are not to run");
  add_list(command, "--flakes", arguments.flakes, "F",
           "Patterns of tests whose failures do not count");
}

}  // namespace

Action define_run(CLI::App& command) {
  const auto arguments = std::make_shared<RunArguments>();
  command.description("Run a suite on one device, and write DIR/results.json");
  command
      .add_option("PATH", arguments->paths, "A test file, a folder, or Piglit's tests/cl.xml.gz")
      ->type_name("");
  command.add_option("-o,--output", arguments->output, "The folder for the results")
      ->type_name("DIR");
  command.add_flag("--overwrite", arguments->overwrite, "Replace the results that DIR holds");
  command.add_option("--name", arguments->name, "What reports call the run (default: DIR's name)")
      ->type_name("NAME");
  command.add_option("--revision", arguments->revision, "The driver's revision, for reports")
      ->type_name("TEXT");
  define_selection(command, *arguments);
  define_running(command, arguments->options);
  define_expectations(command, *arguments);
  command
      .add_flag("--bisect", arguments->options.bisect,
                "Exit as git bisect run expects; needs no --output")
      ->group("How to run them")
      ->disable_flag_override()
      ->excludes("--dry-run", "--shard", "--max-fails");
  command.footer(
      R"(Exits with 0 when every result is as expected, 1 when one is not, and 2 when the run
means nothing or could not end. With --bisect: 0 for good, 1 for bad, 125 when the driver
does not load or a test is skipped, and 128 for a mistake that must end the bisection.

Examples:
  shoat run tests --output results/today
  shoat run tests --output results/2 --shard 2/4 --baseline fails.txt --flakes flakes.txt
  git bisect run shoat run --bisect --repeat 20 --subtest '^int4$' abs.cl)");
  return [arguments] {
    return arguments->options.bisect ? bisect(*arguments) : run_suite(*arguments);
  };
}

}  // namespace shoat::cli
