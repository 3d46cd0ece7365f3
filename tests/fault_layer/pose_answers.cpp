// What a posed device says of itself.

#include <algorithm>
#include <array>

#include "pose.h"

namespace shoat::fault {
namespace {

constexpr std::array kLanguages{10, 11, 12, 20, 30, 31};

std::string required_extensions(const Pose& pose) {
  return std::string(
             "cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics "
             "cl_khr_global_int32_extended_atomics cl_khr_local_int32_base_atomics "
             "cl_khr_local_int32_extended_atomics") +
         (pose.device / 10 == 2 ? " cl_khr_depth_images cl_khr_3d_image_writes" : "");
}

std::vector<cl_name_version> languages_of(const Pose& pose) {
  std::vector<cl_name_version> languages;
  for (const int version : kLanguages) {
    if (!pose.has_language(version)) continue;
    const auto digits = static_cast<cl_version>(version);
    languages.push_back({CL_MAKE_VERSION(digits / 10, digits % 10, 0U), "OpenCL C"});
  }
  return languages;
}

std::optional<cl_int> answer_without_compiler(cl_device_info query, Reply reply) {
  switch (query) {
    case CL_DEVICE_PROFILE: return reply.text("EMBEDDED_PROFILE");
    case CL_DEVICE_COMPILER_AVAILABLE:
    case CL_DEVICE_LINKER_AVAILABLE: return reply.one<cl_bool>(CL_FALSE);
    case CL_DEVICE_OPENCL_C_VERSION: return reply.text("");
    case CL_DEVICE_OPENCL_C_ALL_VERSIONS:
    case CL_DEVICE_OPENCL_C_FEATURES: return reply.bytes(nullptr, 0);
    default: return std::nullopt;
  }
}

std::optional<cl_int> answer_minimally(const Pose& pose, cl_device_info query, Reply reply) {
  switch (query) {
    case CL_DEVICE_EXTENSIONS: return reply.text(required_extensions(pose));
    case CL_DEVICE_IMAGE_SUPPORT: return reply.one<cl_bool>(CL_FALSE);
    case CL_DEVICE_IL_VERSION: return reply.text("");
    case CL_DEVICE_OPENCL_C_FEATURES:
      return reply.one(cl_name_version{CL_MAKE_VERSION(3U, 0U, 0U), "__opencl_c_int64"});
    case CL_DEVICE_SINGLE_FP_CONFIG:
      return reply.one<cl_device_fp_config>(CL_FP_ROUND_TO_NEAREST | CL_FP_INF_NAN);
    default: return std::nullopt;
  }
}

}  // namespace

bool Pose::has_language(int version) const {
  return has_compiler && version <= device && (version != 20 || device < 30) &&
         std::ranges::count(kLanguages, version) != 0;
}

cl_int answer_version(const char* prefix, int version, Reply reply) {
  return reply.text(prefix + std::to_string(version / 10) + '.' + std::to_string(version % 10) +
                    " posed");
}

std::optional<cl_int> answer_as(const Pose& pose, cl_device_info query, Reply reply) {
  std::optional<cl_int> result;
  if (!pose.has_compiler) result = answer_without_compiler(query, reply);
  if (!result && pose.minimal) result = answer_minimally(pose, query, reply);
  if (result) return result;
  switch (query) {
    case CL_DEVICE_VERSION: return answer_version("OpenCL ", pose.device, reply);
    case CL_DEVICE_OPENCL_C_VERSION:
      return answer_version("OpenCL C ", pose.has_language(20) ? 20 : std::min(pose.device, 12),
                            reply);
    case CL_DEVICE_OPENCL_C_ALL_VERSIONS: return reply.list(languages_of(pose));
    default: return std::nullopt;
  }
}

}  // namespace shoat::fault
