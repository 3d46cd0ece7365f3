#include "options.h"

#include <fmt/core.h>
#include <getopt.h>

#include "base/environment.h"
#include "base/text.h"
#include "flags.h"

namespace shoat::tester {
namespace {

// getopt gives this plus the index of the flag, which no character is taken for.
constexpr int first_flag_code = 256;

std::vector<option> getopt_table() {
  std::vector<option> table;
  for (const Flag& flag : flags()) {
    int value = flag.value.starts_with('[') ? optional_argument : required_argument;
    if (flag.value.empty()) value = no_argument;
    table.push_back({&flag.name[flag.name.find_first_not_of('-')], value, nullptr,
                     first_flag_code + static_cast<int>(table.size())});
  }
  table.emplace_back();
  return table;
}

void take_flag(Options& options, int code, const char* word) {
  if (code == ':') refuse_usage(in_quotes(word) + " needs a value");
  if (code < first_flag_code) refuse_usage("unknown option " + in_quotes(word));
  flags()[code - first_flag_code].apply(options, optarg);
}

void take_files(Options& options, std::span<char*> files) {
  if (options.mode != Mode::single_file && options.mode != Mode::repro) return;
  if (files.size() != 1)
    refuse_usage(fmt::format("expected one test file, found {}", files.size()));
  options.file = files.front();
  if (options.in_place && !options.record) refuse_usage("--in-place is for --record");
  if (options.record && options.paths != Options{}.paths)
    refuse_usage("--record takes the plain path alone");
  if (options.record && !options.json.empty()) refuse_usage("--record writes no --json");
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
  // With anything else it is Piglit's -version X.Y, since getopt takes one dash or two.
  if (argc == 2 && std::string_view(argv[1]) == "--version") return {.mode = Mode::version};

  Options options{.platform = environment_variable("PIGLIT_CL_PLATFORM"),
                  .device = environment_variable("PIGLIT_CL_DEVICE"),
                  .version = environment_variable("PIGLIT_CL_VERSION")};
  const auto keeping_first_mistake = [&](const auto& step) {
    try {
      step();
    } catch (const Error& error) {
      if (!options.mistake) options.mistake = error;
    }
  };
  const std::vector<option> table = getopt_table();
  for (int code = 0; (code = getopt_long_only(argc, argv, ":", table.data(), nullptr)) != -1;) {
    keeping_first_mistake([&] { take_flag(options, code, argv[optind - 1]); });
    if (options.mode == Mode::help && !options.mistake) return {.mode = Mode::help};
  }
  keeping_first_mistake([&] { take_files(options, {argv + optind, argv + argc}); });
  return options;
}

}  // namespace shoat::tester
