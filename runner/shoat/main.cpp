#include <fmt/core.h>
#include <unistd.h>

#include "base/diagnostic.h"
#include "base/version.h"
#include "bisect.h"
#include "subcommands.h"

namespace shoat::cli {
namespace {

ExitCode dispatch(int argc, char** argv) {
  CLI::App app("Runs suites of OpenCL tests, and reports on them.", "shoat");
  app.set_version_flag("--version", fmt::format("shoat {}", shoat_version()));
  app.require_subcommand(0, 1);

  std::map<const CLI::App*, Action> actions;
  for (const auto& [name, define] : {std::pair{"run", &define_run},
                                     {"resume", &define_resume},
                                     {"merge", &define_merge},
                                     {"summary", &define_summary},
                                     {"publish", &define_publish},
                                     {"check", &define_check},
                                     {"repro", &define_repro},
                                     {"devices", &define_devices}}) {
    CLI::App* command = app.add_subcommand(name);
    actions[command] = define(*command);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitCode::as_expected;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw Error(error.what(), fmt::format("see shoat {}--help",
                                          chosen.empty() ? "" : chosen[0]->get_name() + " "));
  }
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
    std::fputs(render(diagnose(exception), Style::for_descriptor(STDERR_FILENO)).c_str(), stderr);
    return static_cast<int>(cli::code_for_error(argc, argv));
  }
}
