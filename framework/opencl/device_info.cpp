#include "opencl/device_info.h"

#include <CL/cl_ext.h>
#include <fmt/core.h>

#include <cstring>

#include "base/text.h"
#include "opencl/call.h"

namespace shoat::cl {
namespace {

std::string platform_text(cl_platform_id platform, cl_platform_info what) {
  return std::string(trim(query_text("clGetPlatformInfo", clGetPlatformInfo, platform, what)));
}

std::string device_text(cl_device_id device, cl_device_info what) {
  return std::string(trim(query_text("clGetDeviceInfo", clGetDeviceInfo, device, what)));
}

template <class Value>
Value device_value(cl_device_id device, cl_device_info what) {
  return query<Value>("clGetDeviceInfo", clGetDeviceInfo, device, what);
}

template <class Item>
std::vector<Item> device_list(cl_device_id device, cl_device_info what) {
  return query_list<Item>("clGetDeviceInfo", clGetDeviceInfo, device, what);
}

// The X.Y of "OpenCL X.Y ..." or "OpenCL C X.Y ...".
Version version_in(const std::string& text) {
  for (const std::string& word : split_words(text)) {
    if (const auto version = parse_version(word)) return *version;
  }
  throw Error(fmt::format("the driver reports {} where a version is due", in_quotes(text)));
}

void query_identity(cl_platform_id platform, cl_device_id device, DeviceInfo& info) {
  info.platform_name = platform_name(platform);
  info.platform_version_text = platform_text(platform, CL_PLATFORM_VERSION);
  info.platform_version = version_in(info.platform_version_text);
  info.name = device_name(device);
  info.vendor = device_text(device, CL_DEVICE_VENDOR);
  info.driver_version = device_text(device, CL_DRIVER_VERSION);
  info.version_text = device_text(device, CL_DEVICE_VERSION);
  info.version = version_in(info.version_text);
  info.language_version_text = info.version >= Version{1, 1}
                                   ? device_text(device, CL_DEVICE_OPENCL_C_VERSION)
                                   : "OpenCL C 1.0";
  info.language_version = version_in(info.language_version_text);
}

void query_language(cl_device_id device, DeviceInfo& info) {
  if (info.version < Version{3, 0}) return;
  for (const auto& item : device_list<cl_name_version>(device, CL_DEVICE_OPENCL_C_ALL_VERSIONS)) {
    info.all_language_versions.push_back(
        {CL_VERSION_MAJOR(item.version), CL_VERSION_MINOR(item.version)});
  }
  for (const auto& item : device_list<cl_name_version>(device, CL_DEVICE_OPENCL_C_FEATURES)) {
    info.features.emplace_back(item.name, strnlen(item.name, sizeof item.name));
  }
}

void query_limits(cl_device_id device, DeviceInfo& info) {
  info.max_group_size = device_value<std::size_t>(device, CL_DEVICE_MAX_WORK_GROUP_SIZE);
  auto item_sizes = device_list<std::size_t>(device, CL_DEVICE_MAX_WORK_ITEM_SIZES);
  item_sizes.resize(info.max_item_sizes.size(), 1);
  std::ranges::copy(item_sizes, info.max_item_sizes.begin());
  info.max_allocation = device_value<cl_ulong>(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  info.global_memory = device_value<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE);
  info.max_constant_buffer = device_value<cl_ulong>(device, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
  info.local_memory = device_value<cl_ulong>(device, CL_DEVICE_LOCAL_MEM_SIZE);
  info.address_bits = device_value<cl_uint>(device, CL_DEVICE_ADDRESS_BITS);
  info.sub_buffer_alignment =
      std::max(1U, device_value<cl_uint>(device, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8);
}

void query_images(cl_device_id device, DeviceInfo& info) {
  const auto size = [device](cl_device_info what) {
    return device_value<std::size_t>(device, what);
  };
  info.images = device_value<cl_bool>(device, CL_DEVICE_IMAGE_SUPPORT) != CL_FALSE;
  if (!info.images) return;
  info.max_image_2d = {size(CL_DEVICE_IMAGE2D_MAX_WIDTH), size(CL_DEVICE_IMAGE2D_MAX_HEIGHT)};
  info.max_image_3d = {size(CL_DEVICE_IMAGE3D_MAX_WIDTH), size(CL_DEVICE_IMAGE3D_MAX_HEIGHT),
                       size(CL_DEVICE_IMAGE3D_MAX_DEPTH)};
  if (info.version < Version{1, 2}) return;
  info.max_image_buffer = size(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE);
  info.max_image_layers = size(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE);
}

void query_routes(cl_device_id device, DeviceInfo& info) {
  info.has_linker = info.version >= Version{1, 2} &&
                    device_value<cl_bool>(device, CL_DEVICE_LINKER_AVAILABLE) != CL_FALSE;
  if (info.version < Version{2, 1}) return;
  constexpr std::string_view prefix = "SPIR-V_";
  for (const std::string& word : split_words(device_text(device, CL_DEVICE_IL_VERSION))) {
    const auto version =
        word.starts_with(prefix) ? parse_version(word.substr(prefix.size())) : std::nullopt;
    if (version) info.spirv_versions.push_back(*version);
  }
}

// Doubles have no liberties, and neither have the halves of vstore_half. A device gets none that
// its profile rules out, whatever it reports.
void query_arithmetic(cl_device_id device, DeviceInfo& info) {
  const auto query_type = [&](Scalar scalar, cl_device_info what) {
    const auto config = device_value<cl_device_fp_config>(device, what);
    const auto has = [config](cl_device_fp_config flag) { return (config & flag) != 0; };
    const bool may_be_reduced =
        info.is_embedded || (scalar == Scalar::f16 && has(CL_FP_ROUND_TO_ZERO));
    info.float_freedoms[static_cast<std::size_t>(scalar)] = {
        .flushes_subnormals = !has(CL_FP_DENORM),
        .finite_only = may_be_reduced && !has(CL_FP_INF_NAN),
        .rounds_to_zero = may_be_reduced && !has(CL_FP_ROUND_TO_NEAREST)};
  };
  info.is_embedded = device_text(device, CL_DEVICE_PROFILE) == "EMBEDDED_PROFILE";
  query_type(Scalar::f32, CL_DEVICE_SINGLE_FP_CONFIG);
  if (contains(info.extensions, "cl_khr_fp16")) query_type(Scalar::f16, CL_DEVICE_HALF_FP_CONFIG);
}

}  // namespace

std::string platform_name(cl_platform_id platform) {
  return platform_text(platform, CL_PLATFORM_NAME);
}

std::string device_name(cl_device_id device) { return device_text(device, CL_DEVICE_NAME); }

DeviceInfo query_device_info(cl_platform_id platform, cl_device_id device) {
  DeviceInfo info;
  query_identity(platform, device, info);
  info.platform_extensions = split_words(platform_text(platform, CL_PLATFORM_EXTENSIONS));
  info.extensions = split_words(device_text(device, CL_DEVICE_EXTENSIONS));
  query_language(device, info);
  query_routes(device, info);
  query_limits(device, info);
  query_images(device, info);
  query_arithmetic(device, info);
  return info;
}

}  // namespace shoat::cl
