#include "results/runs/merge.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/text.h"
#include "results/results_folder.h"
#include "results/runs/run_reader.h"

namespace shoat {
namespace {

struct ShardRun {
  std::string folder;
  RunInfo run;
};

std::string list_of(const std::vector<Variation>& variations) {
  std::string list;
  for (const Variation variation : variations)
    list.append(list.empty() ? "" : ",").append(name_of(variation));
  return list;
}

// What the shards of one run have in common, each with the words for a message.
std::vector<std::pair<std::string_view, std::string>> traits_of(const RunInfo& run) {
  return {
      {"number of shards", std::to_string(run.shard.count)},
      {"device or driver", describe_fully(run.device)},
      {"--revision", run.revision},
      {"version of Shoat", run.shoat_version},
      {"--subtest", shell_command(run.options.subtests)},
      {"--vary", list_of(run.options.vary)},
      {"set of tests", run.suite_digest},
      {"baseline, skips or flakes", run.expectations_digest},
      {"--cl-version", run.options.cl_version},
      {"--run-lines", run.options.run_lines ? "given" : "not given"},
      {"--sweep-scale", fmt::format("{}", run.options.sweep_scale)},
      {"--repeat", std::to_string(run.options.repeat)},
      {"--timeout", fmt::format("{}", run.options.timeout)},
  };
}

void require_alike(const ShardRun& first, const ShardRun& other) {
  const auto first_traits = traits_of(first.run);
  const auto other_traits = traits_of(other.run);
  const auto [ours, theirs] = std::ranges::mismatch(first_traits, other_traits);
  if (ours == first_traits.end()) return;
  throw Error(fmt::format("{} and {} are not shards of one run: they differ in the {}",
                          in_quotes(first.folder), in_quotes(other.folder), ours->first),
              fmt::format("one has '{}' and the other '{}'", ours->second, theirs->second));
}

void add_shard(std::map<std::uint32_t, ShardRun>& shards, const ShardRun& shard) {
  if (!shard.run.finished) {
    throw Error(fmt::format("the run in {} is not finished", in_quotes(shard.folder)),
                "finish it with: " + resume_command(shard.folder));
  }
  if (!shards.empty()) require_alike(shards.begin()->second, shard);
  const auto [same, is_new] = shards.emplace(shard.run.shard.index, shard);
  if (is_new) return;
  throw Error(fmt::format("shard {}/{} is given twice, as {} and as {}", shard.run.shard.index,
                          shard.run.shard.count, in_quotes(same->second.folder),
                          in_quotes(shard.folder)));
}

void require_all(const std::map<std::uint32_t, ShardRun>& shards) {
  constexpr std::size_t most_named = 20;
  const std::uint32_t count = shards.begin()->second.run.shard.count;
  std::vector<std::string> missing;
  for (std::uint32_t index = 1; index <= count && missing.size() < most_named; ++index) {
    if (!shards.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (missing.empty()) return;
  throw Error(fmt::format("{} missing: {}", counted(count - shards.size(), "shard"),
                          fmt::join(missing, ", ")));
}

RunInfo joined_info(const std::map<std::uint32_t, ShardRun>& shards) {
  RunInfo whole = shards.begin()->second.run;
  whole.shard = {};
  whole.test_count = 0;
  for (const auto& [index, shard] : shards) {
    whole.named &= shard.run.named && shard.run.name == whole.name;
    whole.test_count += shard.run.test_count;
    whole.start = std::min(whole.start, shard.run.start);
    whole.end = std::max(whole.end, shard.run.end);
    std::set<std::string> unmatched;
    for (const BaselineLine& line : shard.run.unmatched_baseline) unmatched.insert(line.name);
    std::erase_if(whole.unmatched_baseline,
                  [&](const BaselineLine& line) { return !unmatched.contains(line.name); });
  }
  return whole;
}

}  // namespace

WholeRun merge_shards(const std::vector<std::string>& folders) {
  WholeRun whole;
  std::map<std::uint32_t, ShardRun> shards;
  for (const std::string& folder : folders) {
    add_shard(shards, {folder, read_run(folder, [&](TestRecord record) {
                         whole.records.push_back(std::move(record));
                       })});
  }
  require_all(shards);
  whole.run = joined_info(shards);
  std::ranges::sort(
      whole.records, {}, [](const TestRecord& record) -> const auto& { return record.entry.name; });
  return whole;
}

}  // namespace shoat
