#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>
#include <sstream>

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/text.h"
#include "base/version.h"
#include "bisect.h"
#include "help.h"
#include "report/console.h"
#include "subcommands.h"

namespace shoat::cli {
namespace {

ExitCode print_suite_folder() {
  namespace fs = std::filesystem;
  const fs::path folder =
      (fs::read_symlink("/proc/self/exe").parent_path() / SHOAT_SUITE_FROM_BIN).lexically_normal();
  if (!fs::is_directory(folder))
    throw Error("the shipped suite is not in " + in_quotes(folder.string()),
                "install Shoat with cmake --install, or from its package");
  write_all(STDOUT_FILENO, fs::canonical(folder).string() + "\n", "standard output");
  return ExitCode::as_expected;
}

// In the terms of the innermost subcommand that was understood.
[[noreturn]] void refuse_usage(const CLI::App& app, const CLI::ParseError& error) {
  const CLI::App* command = &app;
  std::string words = app.get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    words += " " + command->get_name();
  }
  const std::vector<std::string> unread = command->remaining();
  const bool is_subcommand =
      !command->get_subcommands({}).empty() && !unread.empty() && !unread[0].starts_with('-');
  throw Error(is_subcommand ? "unknown subcommand " + in_quotes(unread[0]) : error.what(),
              fmt::format("see {} --help", words));
}

ExitCode dispatch(int argc, char** argv) {
  CLI::App app("Run suites of OpenCL tests, and report on them", "shoat");
  app.formatter(std::make_shared<HelpFormatter>());
  app.set_help_flag("-h,--help", "Show this text");
  app.set_version_flag("--version", fmt::format("shoat {}", shoat_version()), "Show the version");
  bool wants_suite = false;
  app.add_flag("--suite-dir", wants_suite,
               "Show the folder of the shipped suite and its baselines");
  app.require_subcommand(0, 1);

  std::map<const CLI::App*, Action> actions;
  for (const auto& [name, define] : {std::pair{"run", &define_run},
                                     {"resume", &define_resume},
                                     {"merge", &define_merge},
                                     {"summary", &define_summary},
                                     {"publish", &define_publish},
                                     {"check", &define_check},
                                     {"repro", &define_repro},
                                     {"devices", &define_devices},
                                     {"list-for-ctest", &define_list_for_ctest}}) {
    CLI::App* command = app.add_subcommand(name);
    actions[command] = define(*command);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    write_all(STDOUT_FILENO, text.str(), "standard output");
    return ExitCode::as_expected;
  } catch (const CLI::ParseError& error) {
    refuse_usage(app, error);
  }
  if (wants_suite && !app.get_subcommands().empty())
    throw Error("--suite-dir takes no subcommand",
                R"sh(try: shoat run "$(shoat --suite-dir)" -o DIR)sh");
  if (wants_suite) return print_suite_folder();
  if (app.get_subcommands().empty()) throw Error("expected a subcommand", "see shoat --help");
  return actions.at(app.get_subcommands().front())();
}

}  // namespace
}  // namespace shoat::cli

int main(int argc, char** argv) {
  using namespace shoat;
  try {
    return static_cast<int>(cli::dispatch(argc, argv));
  } catch (const std::exception& exception) {
    print_diagnostic(diagnose(exception));
    return static_cast<int>(cli::code_for_error(argc, argv));
  }
}
