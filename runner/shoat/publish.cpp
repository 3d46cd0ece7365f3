#include <fmt/core.h>

#include <filesystem>
#include <span>

#include "base/text.h"
#include "report/console.h"
#include "report/site/site.h"
#include "subcommands.h"

namespace shoat::cli {
namespace {

struct PublishArguments {
  std::string folder;
  std::string night;
  std::vector<std::vector<std::string>> drivers;  // Each a name, then its runs.
  std::vector<std::string> broken;
};

void mark_broken(std::vector<DriverRuns>& drivers, const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos)
    throw Error("--broken takes the form DRIVER=REASON, not " + in_quotes(setting));
  const std::string name = setting.substr(0, equals);
  const auto driver = std::ranges::find(drivers, name, &DriverRuns::name);
  if (driver == drivers.end())
    throw Error(fmt::format("--broken names {}, which no --driver does", in_quotes(name)));
  if (driver->broken) throw Error(fmt::format("--broken names {} twice", in_quotes(name)));
  driver->broken = setting.substr(equals + 1);
}

// `words` are a name, then what the driver had in each night.
DriverRuns driver_in(const std::vector<std::string>& words) {
  constexpr std::string_view no_run = "broken=";
  if (words.empty()) throw Error("--driver takes a name");
  DriverRuns driver{words.front()};
  for (const std::string& word : std::span(words).subspan(1)) {
    if (word.starts_with(no_run)) {
      driver.broken_nights.push_back({word.substr(no_run.size()), driver.paths.size()});
    } else {
      driver.paths.push_back(word);
    }
  }
  return driver;
}

std::vector<DriverRuns> drivers_in(const PublishArguments& arguments) {
  std::vector<DriverRuns> drivers(arguments.drivers.size());
  std::ranges::transform(arguments.drivers, drivers.begin(), driver_in);
  for (const std::string& setting : arguments.broken) mark_broken(drivers, setting);
  return drivers;
}

ExitCode publish(const PublishArguments& arguments) {
  const PublishedSite site = publish_site(arguments.folder, arguments.night, drivers_in(arguments));
  for (const PublishedDriver& driver : site.drivers) {
    print_now(fmt::format("{}: {}: {}\n", driver.name, name_of(driver.state),
                          on_one_line(driver.verdict)));
  }
  print_now("Site: " + std::filesystem::path(site.index).lexically_normal().string() + "\n");
  if (site.state == DriverState::broken) return ExitCode::meaningless;
  return site.state == DriverState::clean ? ExitCode::as_expected : ExitCode::unexpected;
}

}  // namespace

Action define_publish(CLI::App& command) {
  const auto arguments = std::make_shared<PublishArguments>();
  command.description("Write the site of one night: drivers side by side, JUnit and a digest");
  command.add_option("SITE_DIR", arguments->folder, "The folder for the site")
      ->type_name("")
      ->required();
  command.add_option("--night", arguments->night, "What the site calls this night")
      ->type_name("NAME")
      ->required();
  command
      .add_option("--driver", arguments->drivers,
                  "A driver's name, then its complete runs from the oldest to tonight's; "
                  "broken=NIGHT for an earlier night without one")
      ->type_name("DRIVER RESULTS...")
      ->required();
  command.add_option("--broken", arguments->broken, "This driver has no run tonight, and why")
      ->type_name("DRIVER=REASON")
      ->allow_extra_args(false);
  command.footer(
      "Exits with 2 if a driver is broken, or else with 1 if one has regressed or is not as its "
      "baseline expects, or else with 0.");
  return [arguments] { return publish(*arguments); };
}

}  // namespace shoat::cli
