#include "frontend/amber/features.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat::amber {
namespace {

// The members of VkPhysicalDeviceFeatures. Those of later structures are written `Struct.member`.
constexpr std::string_view core_features =
    "robustBufferAccess fullDrawIndexUint32 imageCubeArray independentBlend geometryShader "
    "tessellationShader sampleRateShading dualSrcBlend logicOp multiDrawIndirect "
    "drawIndirectFirstInstance depthClamp depthBiasClamp fillModeNonSolid depthBounds wideLines "
    "largePoints alphaToOne multiViewport samplerAnisotropy textureCompressionETC2 "
    "textureCompressionASTC_LDR textureCompressionBC occlusionQueryPrecise pipelineStatisticsQuery "
    "vertexPipelineStoresAndAtomics fragmentStoresAndAtomics "
    "shaderTessellationAndGeometryPointSize "
    "shaderImageGatherExtended shaderStorageImageExtendedFormats shaderStorageImageMultisample "
    "shaderStorageImageReadWithoutFormat shaderStorageImageWriteWithoutFormat "
    "shaderUniformBufferArrayDynamicIndexing shaderSampledImageArrayDynamicIndexing "
    "shaderStorageBufferArrayDynamicIndexing shaderStorageImageArrayDynamicIndexing "
    "shaderClipDistance shaderCullDistance shaderFloat64 shaderInt64 shaderInt16 "
    "shaderResourceResidency shaderResourceMinLod sparseBinding sparseResidencyBuffer "
    "sparseResidencyImage2D sparseResidencyImage3D sparseResidency2Samples sparseResidency4Samples "
    "sparseResidency8Samples sparseResidency16Samples sparseResidencyAliased "
    "variableMultisampleRate inheritedQueries";

}  // namespace

void take_feature(Tokens& tokens, Plan& plan) {
  const std::vector<std::string> core = split_words(core_features);
  const std::string_view name = tokens.peek();
  if (name.find('.') == name.npos && !contains(core, name)) {
    const auto closest = closest_word(name, {core.begin(), core.end()});
    tokens.fail_expecting("a feature of Vulkan",
                          closest ? fmt::format("did you mean '{}'?", *closest) : "");
  }
  tokens.take();
  const std::string_view member = name.substr(name.find('.') + 1);
  Requirements& needs = plan.requirements;
  if (member == "shaderFloat64") {
    needs.device_extensions.emplace_back("cl_khr_fp64");
  } else if (member == "shaderFloat16") {
    needs.device_extensions.emplace_back("cl_khr_fp16");
  } else if (member.ends_with("Int64Atomics")) {
    needs.device_extensions.emplace_back("cl_khr_int64_base_atomics");
  } else if (member == "shaderInt64") {
    needs.device_features.emplace_back("__opencl_c_int64");
  } else {
    plan.add_note(
        fmt::format("ignored DEVICE_FEATURE {}, which has no counterpart in OpenCL", name));
  }
}

}  // namespace shoat::amber
