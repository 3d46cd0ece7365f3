#include <unistd.h>

#include <CLI/CLI.hpp>
#include <filesystem>

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/text.h"
#include "report/summary/console_summary.h"
#include "report/summary/csv_summary.h"
#include "report/summary/html_details.h"
#include "report/summary/html_summary.h"
#include "report/summary/junit_summary.h"
#include "report/summary/markdown.h"
#include "report/summary/markdown_summary.h"
#include "report/summary/own_file.h"
#include "report/summary/verdict.h"
#include "results/runs/reading.h"
#include "results/runs/run_reader.h"
#include "subcommands.h"

namespace shoat::cli {
namespace {

struct SummaryArguments {
  std::vector<std::string> results;
  std::string folder;
  ConsoleModes modes;
  bool fail_on_regression = false;
};

struct Format {
  const char* name;
  const char* description;
  std::string (*describe)(const RunInfo&, const TestRecord&, const SubtestResult*);
  void (*write)(const RunComparison&, const SummaryArguments&, const TextSink&);
};

void write_console(const RunComparison& runs, const SummaryArguments& arguments,
                   const TextSink& out) {
  write_console_summary(runs, arguments.modes, Style::for_descriptor(STDOUT_FILENO), out);
}

// With OUT_DIR forgotten, the oldest run would be taken for it, and what has changed go unseen.
void refuse_a_run_as_folder(const SummaryArguments& arguments) {
  namespace fs = std::filesystem;
  const auto stored = find_results_in(arguments.folder);
  const auto is_that_run = [&](const std::string& path) {
    return fs::equivalent(path, arguments.folder) || fs::equivalent(path, *stored);
  };
  if (!stored || std::ranges::any_of(arguments.results, is_that_run)) return;
  throw Error(in_quotes(arguments.folder) + " holds a run that the report would leave out",
              "the folder for the report comes first: shoat summary html OUT_DIR RESULTS...");
}

void write_html(const RunComparison& runs, const SummaryArguments& arguments, const TextSink& out) {
  refuse_a_run_as_folder(arguments);
  const std::string path = std::filesystem::path(arguments.folder) / "index.html";
  require_free_or_ours(path, html_mark);
  write_html_summary(runs, verdict_of(runs), path);
  out("Report: " + std::filesystem::absolute(path).lexically_normal().string() + "\n");
}

void write_junit(const RunComparison& runs, const SummaryArguments& /*arguments*/,
                 const TextSink& out) {
  write_junit_summary(runs, out);
}

void write_csv(const RunComparison& runs, const SummaryArguments& /*arguments*/,
               const TextSink& out) {
  write_csv_summary(runs, out);
}

void write_markdown(const RunComparison& runs, const SummaryArguments& /*arguments*/,
                    const TextSink& out) {
  out(markdown_summary(runs, verdict_of(runs, code_span).text));
}

constexpr Format console{"console", "Print results and counts", nullptr, write_console};
constexpr Format html{"html", "Write OUT_DIR/index.html, one page with all", html_details,
                      write_html};
constexpr Format junit{"junit", "Print JUnit XML, for GitLab and Jenkins", junit_log, write_junit};
constexpr Format csv{"csv", "Print a line of CSV for each test and subtest", nullptr, write_csv};
constexpr Format markdown{"markdown", "Print a short digest of the last run", nullptr,
                          write_markdown};
constexpr std::array formats{&console, &html, &junit, &csv, &markdown};

ExitCode summarise(const Format& format, const SummaryArguments& arguments) {
  if (arguments.fail_on_regression && arguments.results.size() < 2)
    throw Error("--fail-on-regression needs two runs: the older, then the newer");
  const RunComparison runs = compare_runs(arguments.results, format.describe);

  std::string unwritten;
  const auto flush = [&] {
    write_all(STDOUT_FILENO, std::exchange(unwritten, {}), "standard output");
  };
  format.write(runs, arguments, [&](std::string_view text) {
    if (unwritten.append(text).size() >= std::size_t{64} << 10) flush();
  });
  flush();
  const bool fails = arguments.fail_on_regression && may_have_regressed(runs);
  return fails ? ExitCode::unexpected : ExitCode::as_expected;
}

void define_modes(CLI::App& command, ConsoleModes& modes) {
  command.option_defaults()->group("What to list (default: all; several may be given)");
  command.add_flag("-s,--summary", modes.summary, "Only the counts");
  command.add_flag("-d,--diff", modes.diff, "What has changed from one run to the next");
  command.add_flag("-r,--regressions", modes.regressions, "What has got worse");
  command.add_flag("-l,--lost-coverage", modes.lost_coverage,
                   "What passed, and is now skipped or absent");
  command.add_flag("-f,--fixes", modes.fixes, "What has got better");
  command.add_flag("-p,--problems", modes.problems, "What is worse than a pass in any run");
  command.add_flag("-i,--incomplete", modes.incomplete, "What is incomplete in any run");
}

}  // namespace

Action define_summary(CLI::App& command) {
  const auto arguments = std::make_shared<SummaryArguments>();
  command.description("Report on one run, or compare several");
  command.require_subcommand(0, 1);
  for (const Format* format : formats) {
    CLI::App& choice = *command.add_subcommand(format->name, format->description);
    if (format == &html) {
      choice.add_option("OUT_DIR", arguments->folder, "The folder for index.html")
          ->type_name("")
          ->required();
    }
    choice
        .add_option("RESULTS", arguments->results,
                    "Results folders or files, Shoat's or Piglit's, the oldest first")
        ->type_name("")
        ->required();
    choice.add_flag("--fail-on-regression", arguments->fail_on_regression,
                    "Exit with 1 if the last run has regressed, lost coverage or not finished");
    if (format == &console) define_modes(choice, arguments->modes);
  }

  return [arguments, &command] {
    std::string names;
    for (const Format* format : formats) {
      if (command.got_subcommand(format->name)) return summarise(*format, *arguments);
      names.append(names.empty() ? "" : format == formats.back() ? " or " : ", ") += format->name;
    }
    throw Error("expected " + names, "see shoat summary --help");
  };
}

}  // namespace shoat::cli
