#include "frontend/load.h"

#include <fmt/core.h>

#include "base/files.h"
#include "base/float_environment.h"
#include "base/text.h"
#include "frontend/amber/parse.h"
#include "frontend/lit/parse.h"
#include "frontend/piglit/parse.h"

namespace shoat {
namespace {

bool has_extension(std::string_view path, std::string_view extension) {
  return equal_ignoring_case(last_bytes(path, extension.size()), extension);
}

bool is_source(const std::string& path) { return has_extension(path, ".cl"); }
bool is_program_test(const std::string& path) { return has_extension(path, ".program_test"); }
bool is_binary(const std::string& path) { return has_extension(path, ".bin"); }

bool is_amber(const std::string& path) { return has_extension(path, ".amber"); }

SourcePtr read_source(const std::string& path, const LoadOptions& options) {
  const SourcePtr& replacement = options.replacement;
  return replacement && replacement->path() == path ? replacement : SourceFile::read(path);
}

SourcePtr read_config(const LoadOptions& options) {
  const std::string& config = options.config;
  if (config.empty()) return nullptr;
  if (!is_program_test(config)) {
    throw Error(fmt::format("-config takes a .program_test file, not '{}'", config));
  }
  return read_source(config, options);
}

Plan load_source(const SourcePtr& file, const LoadOptions& options) {
  if (options.config.empty() && lit::is_lit_test(file->text()) && !piglit::has_header(*file))
    return lit::parse_test(file, options.run_line_seconds);
  return piglit::parse_source(file, read_config(options), options.sweep_scale);
}

Plan parse_file(const std::string& path, const LoadOptions& options) {
  if (is_source(path)) return load_source(read_source(path, options), options);
  if (is_binary(path))
    return piglit::parse_binary({read_file(path)}, read_config(options), options.sweep_scale);
  if (!is_test_file(path)) {
    throw Error(fmt::format("cannot tell what kind of test '{}' is", path),
                "expected a name that ends in .cl, .program_test, .amber or .bin");
  }
  if (!options.config.empty())
    throw Error("this kind of file is its own header, and takes no -config");
  const SourcePtr file = read_source(path, options);
  return is_amber(path) ? amber::parse_script(file)
                        : piglit::parse_program_test(file, options.sweep_scale);
}

void require_no_blank(const Plan& plan) {
  const auto require = [](const ValueText& written) {
    if (!written.has_blank) return;
    throw Error(written.start.place(), "expected a value: these are not filled in yet",
                "write them, or let 'cl-program-tester --record' do it on a device that you trust");
  };
  for (const Test& test : plan.tests) {
    for (const Step& step : test.steps) {
      if (const auto* check = std::get_if<Check>(&step)) require(check->written);
      const auto* launch = std::get_if<Launch>(&step);
      if (launch != nullptr && launch->output)
        std::ranges::for_each(launch->output->written, require);
    }
  }
}

}  // namespace

bool is_test_file(const std::string& path) {
  return is_source(path) || is_program_test(path) || is_amber(path);
}

void keep_matching_tests(Plan& plan, const std::vector<Pattern>& patterns) {
  if (patterns.empty()) return;
  std::erase_if(plan.tests, [&](const Test& test) { return !any_found_in(patterns, test.name); });
  if (!plan.tests.empty()) return;
  throw Error(fmt::format("no test matches --subtest '{}'", patterns.front().text()),
              "it is a regular expression: put '\\' before each of ( ) [ ] + * ? in a name");
}

Plan load_probe_plan() {
  return piglit::parse_source(std::make_shared<const SourceFile>("probe.cl", R"(/*!
[config]
[test]
kernel_name: probe
arg_out: 0 buffer int[1] 1
!*/
kernel void probe(global int *out) { *out = 1; }
)"));
}

Plan load_plan(const std::string& path, const LoadOptions& options) {
  const DefaultFloatEnvironment ieee;
  Plan plan = parse_file(path, options);
  if (!options.allows_blanks) require_no_blank(plan);
  return plan;
}

}  // namespace shoat
