#include "execute/tool_script.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <filesystem>

#include "base/capped_log.h"
#include "base/files.h"
#include "base/stopwatch.h"
#include "base/temporary_folder.h"
#include "base/text.h"
#include "process/process_table.h"
#include "process/tool.h"

namespace shoat {
namespace {

namespace fs = std::filesystem;

class ScriptFolder : public TemporaryFolder {
 public:
  std::string substitute(const std::string& word) const {
    return replace_all(word, temporary_folder_mark, path());
  }
  fs::path resolve(const std::string& word) const {
    return (fs::path(path()) / substitute(word)).lexically_normal();
  }
  bool holds(const std::string& word) const {
    return (resolve(word).native() + "/").starts_with(path() + "/");
  }
};

// Debian has FileCheck only under its version.
std::optional<std::string> installed_name(const std::string& tool) {
  for (const std::string& name : {tool, tool + "-15"}) {
    if (is_installed(name)) return name;
  }
  return std::nullopt;
}

// The paths that a command might write. clspv has all of LLVM's options, so no list of those that
// write is complete: whatever is not known to be an input counts.
std::vector<std::string> possible_outputs(const ToolCommand& command) {
  static const Pattern reads(R"(^--?(D|I|input-file|samplermap|implicit-check-not)$)",
                             Pattern::Syntax::perl);
  static const Pattern writes(
      R"(^--?(o|descriptormap|(.*-)?(output|file|filename|dir|directory|path))$)",
      Pattern::Syntax::perl);
  std::vector<std::string> outputs{command.output_file, command.error_file};
  for (std::size_t i = 1; i < command.words.size(); ++i) {
    const std::string& word = command.words[i];
    const std::size_t equals = word.starts_with('-') ? word.find('=') : word.npos;
    const std::string option = equals == word.npos ? command.words[i - 1] : word.substr(0, equals);
    if (reads.found_in(option) || word.starts_with("-D")) continue;
    std::error_code ignored;
    const bool may_be_value = option.starts_with('-') && option != "-" && !contains(option, '=');
    const bool is_input = may_be_value
                              ? fs::equivalent(word, command.location.file->path(), ignored)
                              : fs::exists(word, ignored);
    if (equals != word.npos || !is_input || writes.found_in(option))
      outputs.push_back(equals == word.npos ? word : word.substr(equals + 1));
  }
  std::erase(outputs, "/dev/null");
  return outputs;
}

std::string shown(const std::string& word) {
  return in_quotes(replace_all(word, temporary_folder_mark, "%T"));
}

std::optional<std::string> reason_not_to_run(const ToolCommand& command,
                                             const ScriptFolder& folder) {
  constexpr auto allowed =
      std::to_array<std::string_view>({"clspv", "clspv-reflection", "spirv-as", "spirv-dis",
                                       "spirv-opt", "spirv-val", "FileCheck"});
  const std::string& tool = command.words[0];
  if (!contains(allowed, tool))
    return fmt::format("{} is not one of the programs that RUN lines may use", shown(tool));
  static const Pattern loads(R"(^(@|--?(load|Oconfig)\b))", Pattern::Syntax::perl);
  for (const std::string& word : command.words) {
    if (loads.found_in(word))
      return fmt::format("{} would take code or options from a file: {}", tool, shown(word));
  }
  for (const std::string& output : possible_outputs(command)) {
    if (!folder.holds(output))
      return fmt::format("{} could write {}, outside its temporary folder", tool, shown(output));
  }
  if (!installed_name(tool)) return tool + " is not installed";
  return std::nullopt;
}

void write_or_keep(std::string& text, const std::string& file, const ScriptFolder& folder) {
  if (file.empty()) return;
  const std::string path = folder.resolve(file);
  write_all(open_file(path, O_WRONLY | O_CREAT | O_TRUNC).get(), std::exchange(text, {}),
            in_quotes(path));
}

// A crash satisfies neither a command nor its `not`.
void require_as_expected(const ToolCommand& command, const ToolResult& ended, double seconds) {
  // FileCheck's comes before a long listing of its input, of which a report shows only the end.
  static const Pattern first_error(R"((?m)^(.{0,400}\berror:.{0,400}))", Pattern::Syntax::perl);
  const std::string& tool = command.words[0];
  if (ended.timed_out) throw Error(fmt::format("{} timed out after {} s", tool, seconds));
  if (!ended.exit_code) throw Error(tool + " was killed by " + signal_name(ended.signal));
  if (command.must_fail && ended.exit_code == 0)
    throw Error(tool + " succeeded, but 'not' says that it must fail");
  if (!command.must_fail && ended.exit_code != 0)
    throw Error(fmt::format("{} exited with code {}", tool, *ended.exit_code),
                first_error.first_group_in(ended.err + ended.out).value_or(""));
}

}  // namespace

std::optional<std::string> run_tool_script(const ToolScript& script, SubtestResult& result) {
  const ScriptFolder folder;
  for (const ToolCommand& command : script.commands) {
    if (auto reason = reason_not_to_run(command, folder)) return reason;
  }
  const Stopwatch watch;
  std::string piped;
  for (const ToolCommand& command : script.commands) {
    at_location(command.location, [&] {
      Tool tool{.folder = folder.path(),
                .seconds = script.seconds - watch.seconds(),
                .joins_errors = command.joins_errors};
      for (const std::string& word : command.words)
        tool.arguments.push_back(folder.substitute(word));
      tool.arguments[0] = installed_name(command.words[0]).value();
      if (!command.is_piped) piped.clear();
      ToolResult ended = run_tool(
          tool, command.input_file.empty() ? piped : read_file(folder.resolve(command.input_file)));
      result.output = CappedLog(command.joins_errors ? ended.out : ended.err).text();
      require_as_expected(command, ended, script.seconds);
      write_or_keep(ended.out, command.output_file, folder);
      write_or_keep(ended.err, command.error_file, folder);
      piped = std::move(ended.out);
    });
  }
  result.output.clear();
  return std::nullopt;
}

}  // namespace shoat
