#include "opencl/device_info.h"

#include <CL/cl_ext.h>
#include <fmt/format.h>

#include <cstring>

#include "base/text.h"
#include "opencl/query.h"

namespace shoat::cl {
namespace {

Query ask(cl_platform_id platform, Key key) {
  return {"clGetPlatformInfo", clGetPlatformInfo, key, platform};
}

Query ask(cl_device_id device, Key key) {
  return {"clGetDeviceInfo", clGetDeviceInfo, key, device};
}

std::string trimmed(const Query& query) { return std::string(trim(query.text())); }

bool is_true(const Query& query) { return query.value<cl_bool>() != CL_FALSE; }

// A limit of zero would skip every test.
template <class Value>
Value positive(const Query& query) {
  const auto value = query.value<Value>();
  if (value == 0) query.refuse("0", "at least 1");
  return value;
}

// Only from the start of `text`, its answer: the rest may hold the driver's own version.
Version version_in(const Query& query, const std::string& text, const std::string& prefix) {
  const std::string rest = text.starts_with(prefix) ? text.substr(prefix.size()) : "";
  const std::size_t end = rest.find_first_not_of("0123456789", rest.find('.') + 1);
  const std::optional<Version> version = parse_version(rest.substr(0, end));
  if (!version) query.refuse(in_quotes(text), in_quotes(prefix + "X.Y"));
  return *version;
}

void query_identity(cl_platform_id platform, cl_device_id device, DeviceInfo& info) {
  info.platform_name = platform_name(platform);
  const Query platform_version = ask(platform, SHOAT_KEY(CL_PLATFORM_VERSION));
  info.platform_version_text = trimmed(platform_version);
  info.platform_version = version_in(platform_version, info.platform_version_text, "OpenCL ");
  info.name = device_name(device);
  info.vendor = trimmed(ask(device, SHOAT_KEY(CL_DEVICE_VENDOR)));
  info.driver_version = trimmed(ask(device, SHOAT_KEY(CL_DRIVER_VERSION)));
  const Query version = ask(device, SHOAT_KEY(CL_DEVICE_VERSION));
  info.version_text = trimmed(version);
  info.version = std::min(info.platform_version, version_in(version, info.version_text, "OpenCL "));
  info.is_embedded = trimmed(ask(device, SHOAT_KEY(CL_DEVICE_PROFILE))) == "EMBEDDED_PROFILE";
  info.platform_extensions = split_words(ask(platform, SHOAT_KEY(CL_PLATFORM_EXTENSIONS)).text());
  info.extensions = split_words(ask(device, SHOAT_KEY(CL_DEVICE_EXTENSIONS)).text());
}

std::vector<Version> spirv_versions_of(cl_device_id device) {
  constexpr std::string_view prefix = "SPIR-V_";
  std::vector<Version> versions;
  for (const std::string& word : split_words(ask(device, SHOAT_KEY(CL_DEVICE_IL_VERSION)).text())) {
    const auto version =
        word.starts_with(prefix) ? parse_version(word.substr(prefix.size())) : std::nullopt;
    if (version) versions.push_back(*version);
  }
  return versions;
}

void query_compiler(cl_device_id device, DeviceInfo& info) {
  const bool has_compiler = is_true(ask(device, SHOAT_KEY(CL_DEVICE_COMPILER_AVAILABLE)));
  const Query language = ask(device, SHOAT_KEY(CL_DEVICE_OPENCL_C_VERSION));
  info.language_version_text = info.version >= Version{1, 1} ? trimmed(language) : "OpenCL C 1.0";
  // An embedded device's compiler may take nothing but IL.
  info.takes_source = has_compiler && !(info.is_embedded && info.language_version_text.empty());
  info.language_version = info.takes_source
                              ? version_in(language, info.language_version_text, "OpenCL C ")
                              : std::min(info.version, Version{1, 2});
  info.has_linker =
      info.version >= Version{1, 2} && is_true(ask(device, SHOAT_KEY(CL_DEVICE_LINKER_AVAILABLE)));
  if (has_compiler && info.version >= Version{2, 1})
    info.spirv_versions = spirv_versions_of(device);
}

// What OpenCL 3.0 made optional, and earlier versions require or leave to an extension.
std::vector<std::string> implied_features(const DeviceInfo& info) {
  std::vector<std::string> features;
  const auto add_if = [&](bool condition, const std::string& names) {
    if (!condition) return;
    for (const std::string& name : split_words(names)) features.push_back("__opencl_c_" + name);
  };
  const bool is_2 = info.version >= Version{2, 0};
  add_if(info.images, is_2 ? "images read_write_images" : "images");
  add_if(!info.is_embedded || contains(info.extensions, "cles_khr_int64"), "int64");
  for (const std::string name : {"fp64", "3d_image_writes", "subgroups"})
    add_if(contains(info.extensions, "cl_khr_" + name), name);
  add_if(is_2,
         "atomic_order_acq_rel atomic_order_seq_cst atomic_scope_device atomic_scope_all_devices "
         "device_enqueue generic_address_space pipes program_scope_global_variables "
         "work_group_collective_functions");
  return features;
}

void query_features(cl_device_id device, DeviceInfo& info) {
  if (info.version < Version{3, 0}) {
    info.features = implied_features(info);
    return;
  }
  const auto list = [device](Key key) { return ask(device, key).list<cl_name_version>(); };
  for (const cl_name_version& item : list(SHOAT_KEY(CL_DEVICE_OPENCL_C_ALL_VERSIONS))) {
    info.all_language_versions.push_back(
        {CL_VERSION_MAJOR(item.version), CL_VERSION_MINOR(item.version)});
  }
  for (const cl_name_version& item : list(SHOAT_KEY(CL_DEVICE_OPENCL_C_FEATURES)))
    info.features.emplace_back(item.name, strnlen(item.name, sizeof item.name));
}

void query_groups(cl_device_id device, DeviceInfo& info) {
  info.max_group_size =
      positive<std::size_t>(ask(device, SHOAT_KEY(CL_DEVICE_MAX_WORK_GROUP_SIZE)));
  const Query query = ask(device, SHOAT_KEY(CL_DEVICE_MAX_WORK_ITEM_SIZES));
  auto sizes = query.list<std::size_t>();
  if (sizes.empty() || std::ranges::min(sizes) == 0)
    query.refuse(fmt::format("[{}]", fmt::join(sizes, ", ")), "at least [1, 1, 1]");
  sizes.resize(info.max_item_sizes.size(), 1);  // A custom device may have fewer dimensions.
  std::ranges::copy(sizes, info.max_item_sizes.begin());
}

void query_memory(cl_device_id device, DeviceInfo& info) {
  info.max_allocation = positive<cl_ulong>(ask(device, SHOAT_KEY(CL_DEVICE_MAX_MEM_ALLOC_SIZE)));
  info.global_memory = positive<cl_ulong>(ask(device, SHOAT_KEY(CL_DEVICE_GLOBAL_MEM_SIZE)));
  info.max_constant_buffer =
      ask(device, SHOAT_KEY(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE)).value<cl_ulong>();
  info.local_memory = ask(device, SHOAT_KEY(CL_DEVICE_LOCAL_MEM_SIZE)).value<cl_ulong>();
  info.address_bits = positive<cl_uint>(ask(device, SHOAT_KEY(CL_DEVICE_ADDRESS_BITS)));
  info.is_big_endian = !is_true(ask(device, SHOAT_KEY(CL_DEVICE_ENDIAN_LITTLE)));
  info.sub_buffer_alignment =
      std::max(1U, ask(device, SHOAT_KEY(CL_DEVICE_MEM_BASE_ADDR_ALIGN)).value<cl_uint>() / 8);
}

void query_images(cl_device_id device, DeviceInfo& info) {
  const auto size = [device](Key key) { return ask(device, key).value<std::size_t>(); };
  info.images = is_true(ask(device, SHOAT_KEY(CL_DEVICE_IMAGE_SUPPORT)));
  if (!info.images) return;
  info.max_image_2d = {size(SHOAT_KEY(CL_DEVICE_IMAGE2D_MAX_WIDTH)),
                       size(SHOAT_KEY(CL_DEVICE_IMAGE2D_MAX_HEIGHT))};
  info.max_image_3d = {size(SHOAT_KEY(CL_DEVICE_IMAGE3D_MAX_WIDTH)),
                       size(SHOAT_KEY(CL_DEVICE_IMAGE3D_MAX_HEIGHT)),
                       size(SHOAT_KEY(CL_DEVICE_IMAGE3D_MAX_DEPTH))};
  if (info.version < Version{1, 2}) return;
  info.max_image_buffer = size(SHOAT_KEY(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE));
  info.max_image_layers = size(SHOAT_KEY(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE));
}

// Doubles have no liberties, and neither have the halves of vstore_half. A device gets none that
// its profile rules out, whatever it reports.
void query_arithmetic(cl_device_id device, DeviceInfo& info) {
  const auto query_type = [&](Scalar scalar, Key key) {
    const auto config = ask(device, key).value<cl_device_fp_config>();
    const auto has = [config](cl_device_fp_config flag) { return (config & flag) != 0; };
    const bool may_be_reduced =
        info.is_embedded || (scalar == Scalar::f16 && has(CL_FP_ROUND_TO_ZERO));
    info.float_freedoms[static_cast<std::size_t>(scalar)] = {
        .flushes_subnormals = !has(CL_FP_DENORM),
        .finite_only = may_be_reduced && !has(CL_FP_INF_NAN),
        .rounds_to_zero = may_be_reduced && !has(CL_FP_ROUND_TO_NEAREST)};
    return config;
  };
  const auto single = query_type(Scalar::f32, SHOAT_KEY(CL_DEVICE_SINGLE_FP_CONFIG));
  info.can_divide_exactly = (single & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
  if (contains(info.extensions, "cl_khr_fp16"))
    query_type(Scalar::f16, SHOAT_KEY(CL_DEVICE_HALF_FP_CONFIG));
}

}  // namespace

std::string platform_name(cl_platform_id platform) {
  return trimmed(ask(platform, SHOAT_KEY(CL_PLATFORM_NAME)));
}

std::string device_name(cl_device_id device) {
  return trimmed(ask(device, SHOAT_KEY(CL_DEVICE_NAME)));
}

DeviceInfo query_device_info(cl_platform_id platform, cl_device_id device) {
  DeviceInfo info;
  query_identity(platform, device, info);
  query_compiler(device, info);
  query_groups(device, info);
  query_memory(device, info);
  query_images(device, info);
  query_features(device, info);
  query_arithmetic(device, info);
  return info;
}

}  // namespace shoat::cl
