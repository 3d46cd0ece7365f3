#include "options.h"

#include <fmt/core.h>
#include <getopt.h>

#include <array>

#include "base/diagnostic.h"
#include "base/environment.h"
#include "base/stopwatch.h"
#include "base/text.h"

namespace shoat::tester {
namespace {

constexpr auto long_options = std::to_array<option>({
    {"platform", required_argument, nullptr, 'p'},
    {"device", required_argument, nullptr, 'd'},
    {"version", required_argument, nullptr, 'v'},
    {"config", required_argument, nullptr, 'c'},
    {"subtest", required_argument, nullptr, 's'},
    {"json", required_argument, nullptr, 'j'},
    {"run-lines", optional_argument, nullptr, 'r'},
    {"sweep-scale", required_argument, nullptr, 'x'},
    {"record", no_argument, nullptr, 'R'},
    {"in-place", no_argument, nullptr, 'I'},
    {"vary", required_argument, nullptr, 'V'},
    {"variation", required_argument, nullptr, 'A'},
    {"help", no_argument, nullptr, 'h'},
    // Scripts pass this to every Piglit test, and its tester ignores it.
    {"auto", no_argument, nullptr, 'a'},
    // These are for shoat, which loads no driver itself.
    {"worker", no_argument, nullptr, 'w'},
    {"list-devices", no_argument, nullptr, 'l'},
    {"write-reproducer", required_argument, nullptr, 'o'},
    {"write-draft", required_argument, nullptr, 'D'},
    {"write-timeout", required_argument, nullptr, 'T'},
    {},
});

[[noreturn]] void refuse_usage(std::string message) {
  throw Error(std::move(message), "see cl-program-tester --help");
}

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

DriverPath one_variation(const char* text) {
  const std::vector<Variation> variations = parse_variations(text);
  if (variations.size() != 1) refuse_usage("--variation takes one name; --vary takes a list");
  return variations.front();
}

}  // namespace

std::optional<Version> version_limit(const Options& options) {
  if (options.version.empty()) return std::nullopt;
  const auto version = parse_version(options.version);
  if (!version)
    refuse_usage("-version and PIGLIT_CL_VERSION take the form X.Y, not " +
                 in_quotes(options.version));
  return version;
}

Options parse_options(int argc, char** argv) {
  Options options{.platform = environment_variable("PIGLIT_CL_PLATFORM"),
                  .device = environment_variable("PIGLIT_CL_DEVICE"),
                  .version = environment_variable("PIGLIT_CL_VERSION")};
  for (int flag = 0;
       (flag = getopt_long_only(argc, argv, ":", long_options.data(), nullptr)) != -1;) {
    switch (flag) {
      case 'p': options.platform = optarg; break;
      case 'd': options.device = optarg; break;
      case 'v': options.version = optarg; break;
      case 'c': options.loading.config = optarg; break;
      case 's': options.subtests.emplace_back(optarg); break;
      case 'j': options.json = optarg; break;
      case 'r': options.loading.run_line_seconds = run_line_seconds(optarg); break;
      case 'x': options.loading.sweep_scale = sweep_scale(optarg); break;
      case 'V': options.paths = plain_and(parse_variations(optarg)); break;
      case 'A': options.paths = {one_variation(optarg)}; break;
      case 'a': break;
      case 'R': options.record = true; break;
      case 'I': options.in_place = true; break;
      case 'h': return {.mode = Mode::help};
      case 'w': options.mode = Mode::worker; break;
      case 'l': options.mode = Mode::list_devices; break;
      case 'o':
        options.mode = Mode::repro;
        options.reproducer = optarg;
        break;
      case 'D': options.draft = optarg; break;
      case 'T': options.timeout = parse_number<double>(optarg).value_or(options.timeout); break;
      case ':': refuse_usage(in_quotes(argv[optind - 1]) + " needs a value");
      default: refuse_usage("unknown option " + in_quotes(argv[optind - 1]));
    }
  }

  if (options.mode != Mode::single_file && options.mode != Mode::repro) return options;
  if (argc - optind != 1)
    refuse_usage(fmt::format("expected one test file, found {}", argc - optind));
  options.file = argv[optind];
  if (options.in_place && !options.record) refuse_usage("--in-place is for --record");
  if (options.record && options.paths != Options{}.paths)
    refuse_usage("--record takes the plain path alone");
  return options;
}

std::string_view usage() {
  return R"(Usage: cl-program-tester [OPTION]... FILE

Builds the OpenCL program in FILE (.cl, .program_test, .amber or .bin) and runs
its tests, on every device unless one is chosen.

  -platform NAME  use platforms whose name starts with NAME  [PIGLIT_CL_PLATFORM]
  -device NAME    use devices whose name starts with NAME    [PIGLIT_CL_DEVICE]
  -version X.Y    build with at most this OpenCL C version   [PIGLIT_CL_VERSION]
  -config FILE    take the header from this .program_test file
  --subtest RE    run only tests whose name matches RE, ignoring case; repeatable
  --json OUT      also write the results to OUT, as JSON
  --run-lines[=S] also run a clspv test's RUN lines, for at most S seconds (60)
  --sweep-scale X give each sweep X times as many inputs
  --record        print FILE with the expected values that one device gives
  --in-place      with --record, replace FILE instead
  --vary LIST     then run the tests again along other paths: all, or some of
                  no-opt,binary,link,spirv,host-ptr
  --variation V   run them along that one path, and not the plain one
  --help          show this text

Exits with 0 for pass or skip, and with 1 for fail. With --record, 0 means that
no value is missing and that the recorded file passes.

Examples:
  cl-program-tester get-group-id.cl
  cl-program-tester -platform Portable --subtest '^2D' --json out.json get-group-id.cl
)";
}

}  // namespace shoat::tester
