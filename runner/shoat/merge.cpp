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
  for (const std::string& shard : arguments.shards) {
    if (std::error_code absent; std::filesystem::equivalent(shard, arguments.output, absent))
      throw Error("--output is one of the shards", "choose another folder");
  }
  FolderLock lock(arguments.output);
  lock.require_unused(arguments.overwrite);
  RunEnding ending(lock.folder(), whole.run);
  for (const TestRecord& record : whole.records) ending.add(record);
  // Older results stay until the new ones are whole.
  const ExitCode code = ending.finish();
  remove_with_draft(start_note_path(lock.folder()));
  lock.remove_journal();
  lock.forget_crash();
  return code;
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
