#include "results/runs/merge.h"

#include "finish.h"
#include "results/results_folder.h"

namespace shoat::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> shards;
  std::string output;
  std::string name;
  bool overwrite = false;
};

ExitCode merge_runs(const MergeArguments& arguments) {
  WholeRun whole = merge_shards(arguments.shards);
  if (!arguments.name.empty()) {
    whole.run.name = arguments.name;
    whole.run.named = true;
  }
  if (!whole.run.named) whole.run.name = folder_name(arguments.output);
  FolderLock lock(arguments.output);
  lock.require_unused(arguments.overwrite);
  for (const std::string& shard : arguments.shards) {
    if (std::filesystem::equivalent(shard, arguments.output))
      throw Error("--output is one of the shards", "choose another folder");
  }
  lock.remove_results();
  RunEnding ending(lock.folder(), whole.run);
  for (const TestRecord& record : whole.records) ending.add(record);
  return ending.finish();
}

}  // namespace

Action define_merge(CLI::App& command) {
  const auto arguments = std::make_shared<MergeArguments>();
  command.description("Join the shards of one run");
  command.add_option("SHARD_DIR", arguments->shards, "The --output of each shard")
      ->type_name("")
      ->required();
  command.add_option("-o,--output", arguments->output, "The folder for the whole run's results")
      ->type_name("DIR")
      ->required();
  command.add_flag("--overwrite", arguments->overwrite, "Replace the results that DIR holds");
  command
      .add_option("--name", arguments->name,
                  "What reports call the run (default: the shards' --name, or DIR's name)")
      ->type_name("NAME");
  command.footer(
      "Refuses missing, repeated, unfinished or mismatched shards. Exits as shoat run does.");
  return [arguments] { return merge_runs(*arguments); };
}

}  // namespace shoat::cli
