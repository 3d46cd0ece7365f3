#pragma once

// Which of the tests that were found a run takes.

#include <string>
#include <string_view>
#include <vector>

#include "results/record.h"

namespace shoat {

// Keeps the tests that match one of `include`, unless it is empty, and none of `exclude`.
void filter_by_name(std::vector<TestEntry>& tests, const std::vector<std::string>& include,
                    const std::vector<std::string>& exclude);

// Keeps the tests that have the name of one of `wanted`, along the paths that it has there.
void keep_named_like(std::vector<TestEntry>& tests, const std::vector<TestEntry>& wanted);

// The tests of the run in `folder` that had an unexpected result, or none.
std::vector<TestEntry> failed_tests_of(const std::string& folder);

// For an earlier run's tests, which may have moved, or have a path that JSON could not hold.
void require_files(const std::vector<TestEntry>& tests);

// "K/N".
Shard parse_shard(std::string_view text);

// Deals the tests out in the order of their names. The paths of a file stay together, to be
// compared.
void keep_shard(std::vector<TestEntry>& tests, Shard shard);

// Of the tests' names and their files' contents, wherever those are.
std::string suite_digest(const std::vector<TestEntry>& tests);

// Leaves the files that have a subtest for `options.subtests`, and those that cannot be read, which
// fail when they run. Throws if there is none.
void keep_files_with_subtests(std::vector<TestEntry>& tests, const RunOptions& options);

// Throws the error of a file that cannot be read.
void require_well_formed(const TestEntry& test, const RunOptions& options);

}  // namespace shoat
