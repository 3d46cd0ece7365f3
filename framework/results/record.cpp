#include "results/record.h"

#include <fmt/core.h>

#include <chrono>
#include <filesystem>

#include "base/pattern.h"
#include "base/text.h"

namespace shoat {
namespace {

void append_words(std::vector<std::string>& words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
}

std::vector<std::string> tester_words(const RunInfo& run, const TestEntry& entry,
                                      std::string_view subtest) {
  std::vector<std::string> words{run.tester, "-platform", run.device.platform, "-device",
                                 run.device.name};
  if (!run.options.cl_version.empty()) append_words(words, {"-version", run.options.cl_version});
  append_words(words, loading_options(run.options));
  if (entry.variation) append_words(words, {"--variation", std::string(name_of(*entry.variation))});
  if (!subtest.empty()) append_words(words, {"--subtest", Pattern::exactly(subtest)});
  for (const std::string& pattern : run.options.subtests) {
    if (subtest.empty()) append_words(words, {"--subtest", pattern});
  }
  words.push_back(std::filesystem::path(entry.directory) / entry.file);
  return words;
}

// Only include paths, and whatever an external command opens, start at the working directory.
bool needs_directory(const TestEntry& entry, const FileResult& result) {
  const auto has_include_path = [](const BuildResult& build) {
    return build.options.find("-I") != std::string::npos;
  };
  return entry.file.empty() || result.builds.empty() ||
         std::ranges::any_of(result.builds, has_include_path);
}

}  // namespace

std::string describe_driver(const RunInfo& run) {
  return describe(run.device) + (run.revision.empty() ? "" : " at revision " + run.revision);
}

std::vector<std::string> loading_options(const RunOptions& options) {
  std::vector<std::string> words;
  if (options.run_lines) words.push_back(fmt::format("--run-lines={}", options.timeout));
  if (options.sweep_scale != 1)
    words.push_back(fmt::format("--sweep-scale={}", options.sweep_scale));
  return words;
}

double wall_clock() {
  using namespace std::chrono;
  return duration<double>(round<milliseconds>(system_clock::now().time_since_epoch())).count();
}

double own_seconds(const TestRecord& record) {
  const Attempt& verdict = record.verdict;
  // A file's times leave out a phase that never ended.
  const bool has_times = !record.entry.file.empty() && verdict.result.status < Status::timeout;
  return has_times ? verdict.result.times.total() : std::max(verdict.end - verdict.start, 0.0);
}

std::string repeat_command(const RunInfo& run, const TestEntry& entry, const FileResult& result,
                           std::string_view subtest) {
  std::vector<std::string> settings = run.environment;
  if (entry.file.empty()) append_words(settings, piglit_environment(run));
  // Not through env, which takes a program's path for a setting if it has an equals sign.
  std::string line;
  for (const std::string& setting : settings) {
    const std::size_t value = setting.find('=') + 1;
    line += setting.substr(0, value) + shell_command({setting.substr(value)}) + " ";
  }
  line += shell_command(entry.file.empty() ? entry.command : tester_words(run, entry, subtest));
  if (!needs_directory(entry, result)) return line;
  return "(" + shell_command({"cd", entry.directory}) + " && " + line + ")";
}

std::string command_for(const RunInfo& run, const TestRecord& record,
                        const SubtestResult* subtest) {
  if (subtest == nullptr || !subtest->ran || record.entry.file.empty()) return record.command;
  return repeat_command(run, record.entry, record.verdict.result, subtest->name);
}

std::vector<std::string> piglit_environment(const RunInfo& run) {
  std::vector<std::string> settings{"PIGLIT_CL_PLATFORM=" + run.device.platform,
                                    "PIGLIT_CL_DEVICE=" + run.device.name};
  if (!run.options.cl_version.empty())
    settings.push_back("PIGLIT_CL_VERSION=" + run.options.cl_version);
  return settings;
}

}  // namespace shoat
