#include "opencl/device.h"

#include <CL/cl_ext.h>
#include <fmt/format.h>

#include "base/environment.h"
#include "base/text.h"
#include "opencl/call.h"
#include "opencl/device_info.h"

namespace shoat::cl {
namespace {

// `none` is the error code by which `get` says that the list is empty.
template <class Id, class Get, class... Arguments>
std::vector<Id> list_ids(std::string_view call, cl_int none, Get get, Arguments... arguments) {
  cl_uint count = 0;
  const cl_int code = get(arguments..., 0, nullptr, &count);
  if (code == none) return {};
  check(call, code);
  std::vector<Id> ids(count);
  if (count != 0) check(call, get(arguments..., count, ids.data(), nullptr));
  for (Id id : ids) require_object(call, id);
  return ids;
}

std::string installation_hint() {
  const std::string vendors = environment_variable("OCL_ICD_VENDORS");
  return "install your device's OpenCL driver, or PoCL for the CPU "
         "(on Debian: apt install pocl-opencl-icd); OCL_ICD_DEBUG=7 shows why one does not load" +
         (vendors.empty() ? "" : fmt::format(". OCL_ICD_VENDORS is '{}'", vendors));
}

[[noreturn]] void refuse_prefix(std::string_view kind, const std::string& prefix,
                                const std::vector<std::string>& names) {
  throw Error(fmt::format("no OpenCL {} has a name that starts with '{}'", kind, prefix),
              fmt::format("there is: '{}'", fmt::join(names, "', '")));
}

// Goes on past what is broken, so that the Error can say what works.
class DeviceSearch {
 public:
  DeviceSearch(const std::string& platform_prefix, const std::string& device_prefix)
      : platforms_{std::string(trim(platform_prefix))},
        devices_{std::string(trim(device_prefix))} {}

  void visit(cl_platform_id platform, std::size_t number) {
    const std::string label = fmt::format("platform {}", number);
    if (!matches(platforms_, label, [=] { return platform_name(platform); })) return;
    const std::string name = chosen_platforms_.emplace_back(platforms_.names.back());
    std::vector<cl_device_id> ids;
    attempt(failure_, "the platform " + in_quotes(name), [&] {
      ids = list_ids<cl_device_id>("clGetDeviceIDs", CL_DEVICE_NOT_FOUND, clGetDeviceIDs, platform,
                                   cl_device_type{CL_DEVICE_TYPE_ALL});
    });
    for (std::size_t i = 0; i < ids.size(); ++i)
      visit(platform, ids[i], fmt::format("device {} of {}", i + 1, in_quotes(name)));
  }

  std::vector<Device> result() const {
    if (!failure_.empty()) throw Error(failure_, working_devices());
    if (!found_.empty()) return found_;
    if (!nameless_.empty()) throw Error(nameless_);
    if (chosen_platforms_.empty()) refuse_prefix("platform", platforms_.prefix, platforms_.names);
    if (!devices_.names.empty()) refuse_prefix("device", devices_.prefix, devices_.names);
    throw Error(
        fmt::format("no OpenCL device was found on '{}'", fmt::join(chosen_platforms_, "', '")),
        "a driver may need a cache folder that it can write, under HOME or XDG_CACHE_HOME; or " +
            installation_hint());
  }

 private:
  struct Choice {
    std::string prefix;
    std::vector<std::string> names;  // Of all that were seen.
  };

  // `first_failure` keeps what it has.
  static bool attempt(std::string& first_failure, const std::string& label, auto action) {
    try {
      action();
      return true;
    } catch (const Error& error) {
      if (first_failure.empty()) first_failure = label + ": " + error.what();
      return false;
    }
  }

  bool matches(Choice& choice, const std::string& label, auto ask_name) {
    return attempt(choice.prefix.empty() ? failure_ : nameless_, label,
                   [&] { choice.names.push_back(ask_name()); }) &&
           choice.names.back().starts_with(choice.prefix);
  }

  void visit(cl_platform_id platform, cl_device_id id, const std::string& label) {
    if (!matches(devices_, label, [=] { return device_name(id); })) return;
    attempt(failure_, label + ", " + in_quotes(devices_.names.back()), [&] {
      found_.push_back({platform, id, query_device_info(platform, id)});
    });
  }

  std::string working_devices() const {
    std::string list;
    for (const Device& device : found_) list += "\n  " + options_that_choose(device.info);
    return list.empty() ? "" : "to go on without it, choose one of:" + list;
  }

  Choice platforms_;
  Choice devices_;
  std::vector<std::string> chosen_platforms_;
  std::vector<Device> found_;
  std::string failure_;   // Of something that is chosen.
  std::string nameless_;  // Of something that may be what a prefix means, if nothing else is.
};

}  // namespace

std::string options_that_choose(const DeviceInfo& device) {
  return shell_command({"--platform", device.platform_name, "--device", device.name});
}

std::vector<Device> find_devices(const std::string& platform_prefix,
                                 const std::string& device_prefix) {
  const auto platforms =
      list_ids<cl_platform_id>("clGetPlatformIDs", CL_PLATFORM_NOT_FOUND_KHR, clGetPlatformIDs);
  if (platforms.empty()) throw Error("no OpenCL driver was found", installation_hint());
  DeviceSearch search(platform_prefix, device_prefix);
  for (std::size_t i = 0; i < platforms.size(); ++i) search.visit(platforms[i], i + 1);
  return search.result();
}

}  // namespace shoat::cl
