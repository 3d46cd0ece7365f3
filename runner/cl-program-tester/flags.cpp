#include "flags.h"

#include "../help_layout.h"
#include "base/stopwatch.h"
#include "base/text.h"

namespace shoat::tester {
namespace {

double run_line_seconds(const char* text) {
  const double seconds = parse_number<double>(text != nullptr ? text : "60").value_or(0);
  if (!is_usable_timeout(seconds)) refuse_usage("--run-lines takes a number of seconds above 0");
  return seconds;
}

double sweep_scale(const char* text) {
  const double scale = parse_number<double>(text).value_or(0);
  if (!is_usable_sweep_scale(scale)) refuse_usage(std::string(sweep_scale_usage));
  return scale;
}

std::vector<DriverPath> plain_and(const std::vector<Variation>& variations) {
  std::vector<DriverPath> paths{std::nullopt};
  paths.insert(paths.end(), variations.begin(), variations.end());
  return paths;
}

void choose_paths(Options& options, std::vector<DriverPath> paths) {
  if (options.paths != Options{}.paths) refuse_usage("expected one --vary or one --variation");
  options.paths = std::move(paths);
}

}  // namespace

std::span<const Flag> flags() {
  using Text = const char*;
  static const std::vector<Flag> all{
      {"-platform", "NAME", "Use platforms whose name starts so (default: $PIGLIT_CL_PLATFORM)",
       [](Options& o, Text text) { o.platform = text; }},
      {"-device", "NAME", "Use devices whose name starts so (default: $PIGLIT_CL_DEVICE)",
       [](Options& o, Text text) { o.device = text; }},
      {"-version", "X.Y", "Build with at most this OpenCL C version (default: $PIGLIT_CL_VERSION)",
       [](Options& o, Text text) { o.version = text; }},
      {"-config", "FILE", "Take the header from this .program_test file",
       [](Options& o, Text text) { o.loading.config = text; }},
      {"--subtest", "RE", "Run only tests whose name matches, ignoring case (may be repeated)",
       [](Options& o, Text text) { o.subtests.emplace_back(text); }},
      {"--json", "OUT", "Also write the results to OUT, as JSON",
       [](Options& o, Text text) { o.json = text; }},
      {"--run-lines", "[=S]",
       "Also run a clspv test's RUN lines, for at most S seconds (default: 60)",
       [](Options& o, Text text) { o.loading.run_line_seconds = run_line_seconds(text); }},
      {"--sweep-scale", "X", "Give each sweep X times as many inputs",
       [](Options& o, Text text) { o.loading.sweep_scale = sweep_scale(text); }},
      {"--record", "", "Print FILE with the expected values that one device gives",
       [](Options& o, Text) { o.record = true; }},
      {"--in-place", "", "With --record, replace FILE instead",
       [](Options& o, Text) { o.in_place = true; }},
      {"--vary", "LIST",
       "Then run the tests again along other paths: all, or some of " + variation_names(),
       [](Options& o, Text text) { choose_paths(o, plain_and(parse_variations(text))); }},
      {"--variation", "NAME",
       "Run them along one of " + variation_names() + ", and not the plain path",
       [](Options& o, Text text) { choose_paths(o, {parse_one_variation(text)}); }},
      {"--help", "", "Show this text", [](Options& o, Text) { o.mode = Mode::help; }},

      // Scripts pass this to every Piglit test, and its tester ignores it.
      {"-auto", "", "", [](Options&, Text) {}},

      // These are for shoat, which loads no driver itself.
      {"--worker", "", "", [](Options& o, Text) { o.mode = Mode::worker; }},
      {"--list-devices", "", "", [](Options& o, Text) { o.mode = Mode::list_devices; }},
      {"--write-reproducer", "OUT", "",
       [](Options& o, Text text) {
         o.mode = Mode::repro;
         o.draft = text;
       }},
      {"--write-timeout", "S", "",
       [](Options& o, Text text) { o.timeout = parse_number<double>(text).value_or(o.timeout); }},
  };
  return all;
}

std::string usage() {
  std::string text = R"(Usage: cl-program-tester [OPTIONS] FILE

Build the OpenCL program in one file, and run its tests.

FILE ends in .cl, .program_test, .amber or .bin. It runs on every device, unless
one is chosen.

Exits with 0 for pass or skip, and with 1 for fail. With --record, 0 means that
no value is missing and that the recorded file passes.

Options:
)";
  for (const Flag& flag : flags()) {
    const char* gap = flag.value.empty() || flag.value.starts_with('[') ? "" : " ";
    if (!flag.help.empty()) text += help_row(flag.name + gap + flag.value, flag.help);
  }
  return text + help_row("--version", "By itself, show the version of Shoat") + R"(
Examples:
  $ cl-program-tester abs.cl
  $ cl-program-tester -platform Portable --subtest int4 --json out.json abs.cl
  $ cl-program-tester --record --in-place abs.cl
)";
}

void refuse_usage(std::string message) {
  throw Error(std::move(message), "see cl-program-tester --help");
}

}  // namespace shoat::tester
