#include "run_arguments.h"

#include "results/journal.h"

namespace shoat::cli {
namespace {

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
  define_device_and_scale(command, options);
  add_count(command, "-j,--jobs", options.jobs, 1024,
            "Run N tests at a time (default: one a processor)");
  command
      .add_option("--timeout", options.timeout,
                  "Seconds for each build and each subtest (default: 60)")
      ->type_name("S");
  command.add_flag("--run-lines", options.run_lines,
                   "Also run the RUN lines of clspv's tests, with the real tools");
  command
      .add_option_function<std::string>(
          "--vary", [&options](const std::string& list) { options.vary = parse_variations(list); },
          "Also run each file along other paths: all, or some of " + variation_names())
      ->type_name("LIST");
  command.add_flag("--isolate", options.isolate, "Give each file a process of its own");
  command.add_flag("--empty-cache", options.empty_cache,
                   "Give the driver an empty cache of compiled kernels");
  add_count(command, "--repeat", options.repeat, most_repeats,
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

void define_device_and_scale(CLI::App& command, RunOptions& options) {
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
  command
      .add_option("--sweep-scale", options.sweep_scale,
                  "Give each sweep X times as many inputs (default: 1)")
      ->type_name("X");
}

void define_run_arguments(CLI::App& command, RunArguments& arguments) {
  command.add_option("PATH", arguments.paths, "A test file, a folder, or Piglit's tests/cl.xml.gz")
      ->type_name("");
  command.add_option("-o,--output", arguments.output, "The folder for the results")
      ->type_name("DIR");
  command.add_flag("--overwrite", arguments.overwrite, "Replace the results that DIR holds");
  command.add_option("--name", arguments.name, "What reports call the run (default: DIR's name)")
      ->type_name("NAME");
  command.add_option("--revision", arguments.revision, "The driver's revision, for reports")
      ->type_name("TEXT");
  define_selection(command, arguments);
  define_running(command, arguments.options);
  define_expectations(command, arguments);
  command
      .add_flag("--bisect", arguments.options.bisect,
                "Exit as git bisect run expects; needs no --output")
      ->group("How to run them")
      ->disable_flag_override()
      ->excludes("--dry-run", "--shard", "--max-fails");
}

}  // namespace shoat::cli
