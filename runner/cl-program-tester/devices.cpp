#include "devices.h"

#include <fmt/format.h>

#include "base/text.h"
#include "results/worker_protocol.h"

namespace shoat::tester {

// Results describe one device, and guessing which could test the wrong driver all night.
cl::Device the_one_device(const Options& options) {
  std::vector<cl::Device> devices = cl::find_devices(options.platform, options.device);
  // A whole name may be the start of another.
  const auto prefer = [&](auto is_named) {
    if (std::ranges::any_of(devices, is_named)) std::erase_if(devices, std::not_fn(is_named));
  };
  prefer([&](const cl::Device& device) { return device.info.name == options.device; });
  prefer([&](const cl::Device& device) { return device.info.platform_name == options.platform; });

  std::vector<std::string> choices;
  std::vector<std::string> drivers;
  for (const cl::Device& device : devices) {
    const std::string choice = cl::options_that_choose(device.info);
    if (!contains(choices, choice)) choices.push_back(choice);
    if (!contains(drivers, device.info.driver_version))
      drivers.push_back(device.info.driver_version);
  }
  if (choices.size() > 1) {
    throw Error(std::string(several_devices_message),
                fmt::format("choose it with one of:\n  {}", fmt::join(choices, "\n  ")));
  }
  if (drivers.size() > 1) {
    throw Error(std::string(several_devices_message),
                fmt::format("the drivers '{}' give the same names, so set OCL_ICD_VENDORS to the "
                            ".icd file of one",
                            fmt::join(drivers, "' and '")));
  }
  return devices.front();
}

void list_devices(const Options& options) {
  for (const cl::Device& device : cl::find_devices(options.platform, options.device)) {
    const cl::DeviceInfo& info = device.info;
    fmt::print(
        "{}\n  platform  {} ({})\n  driver    {}\n  version   {}\n  language  {}\n  select    {}\n",
        info.name, info.platform_name, info.platform_version_text, info.driver_version,
        info.version_text, info.language_version_text, cl::options_that_choose(info));
  }
}

}  // namespace shoat::tester
