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

std::vector<cl_platform_id> find_platforms(const std::string& prefix) {
  const auto all =
      list_ids<cl_platform_id>("clGetPlatformIDs", CL_PLATFORM_NOT_FOUND_KHR, clGetPlatformIDs);
  if (all.empty()) throw Error("no OpenCL driver was found", installation_hint());
  std::vector<cl_platform_id> found;
  std::vector<std::string> names;
  for (cl_platform_id platform : all) {
    if (names.emplace_back(platform_name(platform)).starts_with(trim(prefix)))
      found.push_back(platform);
  }
  if (found.empty()) refuse_prefix("platform", prefix, names);
  return found;
}

}  // namespace

std::vector<Device> find_devices(const std::string& platform_prefix,
                                 const std::string& device_prefix) {
  std::vector<Device> found;
  std::vector<std::string> platform_names;
  std::vector<std::string> names;
  for (cl_platform_id platform : find_platforms(platform_prefix)) {
    platform_names.push_back(platform_name(platform));
    for (cl_device_id id :
         list_ids<cl_device_id>("clGetDeviceIDs", CL_DEVICE_NOT_FOUND, clGetDeviceIDs, platform,
                                cl_device_type{CL_DEVICE_TYPE_ALL})) {
      if (!names.emplace_back(device_name(id)).starts_with(trim(device_prefix))) continue;
      found.push_back({platform, id, query_device_info(platform, id)});
    }
  }
  if (names.empty()) {
    throw Error(
        fmt::format("no OpenCL device was found on '{}'", fmt::join(platform_names, "', '")),
        installation_hint());
  }
  if (found.empty()) refuse_prefix("device", device_prefix, names);
  return found;
}

}  // namespace shoat::cl
