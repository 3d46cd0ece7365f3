#pragma once

#include <CL/cl.h>

#include <cstdint>
#include <string>
#include <vector>

#include "plan/arithmetic.h"
#include "plan/plan.h"

namespace shoat::cl {

// What a device says of itself. Plain data, so that decisions can be tested without a driver.
struct DeviceInfo {
  std::string platform_name;
  std::string platform_version_text;
  std::string name;
  std::string vendor;
  std::string version_text;
  std::string language_version_text;
  std::string driver_version;

  Version platform_version;
  Version version;  // No later than its platform's, so that all of it can be used.
  Version language_version;
  std::vector<Version> all_language_versions;  // Empty before OpenCL 3.0.

  std::vector<std::string> platform_extensions;
  std::vector<std::string> extensions;
  std::vector<std::string> features;  // Before OpenCL 3.0, those that the rest implies.

  std::vector<Version> spirv_versions;
  bool takes_source = true;
  bool has_linker = false;

  std::size_t max_group_size = 0;
  Extent max_item_sizes{};
  std::uint64_t max_allocation = 0;
  std::uint64_t global_memory = 0;
  std::uint64_t max_constant_buffer = 0;
  std::uint64_t local_memory = 0;
  unsigned address_bits = 64;
  bool is_big_endian = false;
  std::size_t sub_buffer_alignment = 1;  // Bytes.

  bool images = false;
  std::array<std::size_t, 2> max_image_2d{};
  Extent max_image_3d{};
  std::size_t max_image_buffer = 0;  // Pixels. These two are 0 before OpenCL 1.2.
  std::size_t max_image_layers = 0;

  bool is_embedded = false;
  FloatFreedoms float_freedoms{};   // Without any build option.
  bool can_divide_exactly = false;  // Floats, under the build option for it.
};

struct Device {
  cl_platform_id platform = nullptr;
  cl_device_id id = nullptr;
  DeviceInfo info;
};

// As a user types them.
std::string options_that_choose(const DeviceInfo& device);

// The devices whose platform name and own name start with these prefixes. Never empty: the Error
// says what there is, or what to install. A platform or device that fails to describe itself is an
// Error too, unless the prefixes choose another.
std::vector<Device> find_devices(const std::string& platform_prefix,
                                 const std::string& device_prefix);

}  // namespace shoat::cl
