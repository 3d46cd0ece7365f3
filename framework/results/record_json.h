#pragma once

// The JSON form of a run's records. docs/results.md describes it to users, and what a release
// has stored must open in every later one.

#include <fmt/core.h>

#include "results/expectations.h"
#include "results/record.h"
#include "results/result_json.h"

namespace shoat {

template <>
inline constexpr auto json_fields<TestEntry> = std::tuple{
    Field{"name", &TestEntry::name},           Field{"directory", &TestEntry::directory},
    Field{"file", &TestEntry::file},           Field{"command", &TestEntry::command},
    Field{"variation", &TestEntry::variation},
};

template <>
inline constexpr auto json_fields<Attempt> = std::tuple{
    Field{"result", &Attempt::result},
    Field{"out", &Attempt::out},
    Field{"err", &Attempt::err},
    Field{"returncode", &Attempt::returncode},
    Field{"start", &Attempt::start},
    Field{"end", &Attempt::end},
    Field{"files_before", &Attempt::files_before},
};

template <>
inline constexpr auto json_fields<Surprise> = std::tuple{
    Field{"subtest", &Surprise::subtest},
    Field{"status", &Surprise::status},
    Field{"expected", &Surprise::expected},
};

template <>
inline constexpr auto json_fields<TestRecord> = std::tuple{
    Field{"entry", &TestRecord::entry},
    Field{"command", &TestRecord::command},
    Field{"verdict", &TestRecord::verdict},
    Field{"other_attempts", &TestRecord::other_attempts},
    Field{"attempts", &TestRecord::attempts},
    Field{"flake", &TestRecord::flake},
    Field{"unexpected", &TestRecord::unexpected},
};

template <>
inline constexpr auto json_fields<BaselineLine> = std::tuple{
    Field{"name", &BaselineLine::name},
    Field{"status", &BaselineLine::status},
    Field{"origin", &BaselineLine::origin},
};

template <>
inline constexpr auto json_fields<ExpectationLists> = std::tuple{
    Field{"baseline", &ExpectationLists::baseline},
    Field{"skips", &ExpectationLists::skips},
    Field{"flakes", &ExpectationLists::flakes},
};

template <>
inline constexpr auto json_fields<RunOptions> = std::tuple{
    Field{"platform", &RunOptions::platform},       Field{"device", &RunOptions::device},
    Field{"cl_version", &RunOptions::cl_version},   Field{"jobs", &RunOptions::jobs},
    Field{"subtests", &RunOptions::subtests},       Field{"empty_cache", &RunOptions::empty_cache},
    Field{"bisect", &RunOptions::bisect},           Field{"timeout", &RunOptions::timeout},
    Field{"isolate", &RunOptions::isolate},         Field{"repeat", &RunOptions::repeat},
    Field{"max_fails", &RunOptions::max_fails},     Field{"run_lines", &RunOptions::run_lines},
    Field{"sweep_scale", &RunOptions::sweep_scale}, Field{"vary", &RunOptions::vary},
};

template <>
inline constexpr auto json_fields<Shard> = std::tuple{
    Field{"index", &Shard::index},
    Field{"count", &Shard::count},
};

template <>
inline constexpr auto json_fields<RunInfo> = std::tuple{
    Field{"name", &RunInfo::name},
    Field{"named", &RunInfo::named},
    Field{"revision", &RunInfo::revision},
    Field{"shoat_version", &RunInfo::shoat_version},
    Field{"tester", &RunInfo::tester},
    Field{"device", &RunInfo::device},
    Field{"environment", &RunInfo::environment},
    Field{"options", &RunInfo::options},
    Field{"shard", &RunInfo::shard},
    Field{"filtered", &RunInfo::filtered},
    Field{"test_count", &RunInfo::test_count},
    Field{"suite_digest", &RunInfo::suite_digest},
    Field{"expectations_digest", &RunInfo::expectations_digest},
    Field{"start", &RunInfo::start},
    Field{"end", &RunInfo::end},
    Field{"finished", &RunInfo::finished},
    Field{"unmatched_baseline", &RunInfo::unmatched_baseline},
};

template <class AnyJson>
void require_known_version(const AnyJson& version, int newest) {
  if (version.is_null()) throw Error("Shoat did not write it");
  if (version.as_integer() <= newest) return;
  throw Error(fmt::format("its format version is {}, and this Shoat reads up to version {}",
                          version.as_integer(), newest));
}

}  // namespace shoat
