#include "schedule/selection.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <map>

#include "base/digest.h"
#include "base/pattern.h"
#include "base/text.h"
#include "frontend/load.h"
#include "results/runs/run_reader.h"
#include "schedule/varied_tests.h"

namespace shoat {
namespace {

Plan plan_of(const TestEntry& test, const RunOptions& options) {
  LoadOptions loading{.sweep_scale = options.sweep_scale};
  if (options.run_lines) loading.run_line_seconds = options.timeout;
  return load_plan(std::filesystem::path(test.directory) / test.file, loading);
}

}  // namespace

void filter_by_name(std::vector<TestEntry>& tests, const std::vector<std::string>& include,
                    const std::vector<std::string>& exclude) {
  const std::vector<Pattern> included = compile_patterns(include);
  const std::vector<Pattern> excluded = compile_patterns(exclude);
  std::erase_if(tests, [&](const TestEntry& test) {
    // Piglit's console prints slashes, and people paste from it.
    const auto found_in = [](const std::vector<Pattern>& patterns, const std::string& name) {
      return any_found_in(patterns, name) || any_found_in(patterns, replace_all(name, "@", "/"));
    };
    const auto matches = [&](const std::vector<Pattern>& patterns) {
      return found_in(patterns, test.name) ||
             (test.variation && found_in(patterns, plain_name(test.name, test.variation)));
    };
    return (!included.empty() && !matches(included)) || matches(excluded);
  });
}

void keep_named_like(std::vector<TestEntry>& tests, const std::vector<TestEntry>& wanted) {
  std::map<std::string, TestEntry> files;
  for (TestEntry& test : tests) files[plain_name(test.name, test.variation)] = std::move(test);
  tests.clear();
  for (const TestEntry& test : wanted) {
    const auto file = files.find(plain_name(test.name, test.variation));
    if (file != files.end()) tests.push_back(along(file->second, test.variation));
  }
}

void keep_files_with_subtests(std::vector<TestEntry>& tests, const RunOptions& options) {
  if (options.subtests.empty()) return;
  const std::vector<Pattern> patterns = compile_patterns(options.subtests);
  const auto matches = [&](const Test& subtest) { return any_found_in(patterns, subtest.name); };
  std::erase_if(tests, [&](const TestEntry& test) {
    try {
      return test.file.empty() || std::ranges::none_of(plan_of(test, options).tests, matches);
    } catch (const Error&) {
      return false;
    }
  });
  // For the tester's own message.
  if (Plan nothing; tests.empty()) keep_matching_tests(nothing, patterns);
}

void require_well_formed(const TestEntry& test, const RunOptions& options) {
  if (!test.file.empty()) plan_of(test, options);
}

std::vector<TestEntry> failed_tests_of(const std::string& folder) {
  std::vector<TestEntry> tests;
  read_run(folder, [&](TestRecord record) {
    if (!record.unexpected.empty() || record.attempts == 0)
      tests.push_back(std::move(record.entry));
  });
  return tests;
}

void require_files(const std::vector<TestEntry>& tests) {
  for (const TestEntry& test : tests) {
    const auto path = std::filesystem::path(test.directory) / test.file;
    if (std::error_code error; exists(symlink_status(path, error))) continue;
    throw Error("cannot find that run's " + in_quotes(path.string()),
                "give the PATH of its tests too");
  }
}

Shard parse_shard(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const auto index = parse_number<std::uint32_t>(text.substr(0, slash));
  const auto count = parse_number<std::uint32_t>(text.substr(std::min(slash + 1, text.size())));
  if (!index || !count || *index == 0 || *index > *count) {
    throw Error("--shard takes K/N, with K from 1 to N, not " + in_quotes(text));
  }
  return {*index, *count};
}

void keep_shard(std::vector<TestEntry>& tests, Shard shard) {
  if (shard.count == 1) return;
  std::vector<TestEntry> kept;
  std::map<std::string, std::size_t> turns;
  for (const TestEntry& test : tests) turns[plain_name(test.name, test.variation)];
  for (std::size_t next = 0; auto& [name, turn] : turns) turn = next++;
  for (TestEntry& test : tests) {
    if (turns.at(plain_name(test.name, test.variation)) % shard.count == shard.index - 1)
      kept.push_back(std::move(test));
  }
  tests = std::move(kept);
}

std::string suite_digest(const std::vector<TestEntry>& tests) {
  Digest digest;
  std::array<char, std::size_t{64} << 10> block;
  for (const TestEntry& test : tests) {
    digest.add(test.name);
    const auto path = std::filesystem::path(test.directory) / test.file;
    // A file that cannot be read fails by itself, in its shard.
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) continue;
    for (std::ifstream file(path, std::ios::binary); file;) {
      file.read(block.data(), block.size());
      digest.add({block.data(), static_cast<std::size_t>(file.gcount())});
    }
  }
  return digest.hex();
}

}  // namespace shoat
