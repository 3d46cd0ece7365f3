#include "plan/image.h"

#include <CL/cl.h>
#include <fmt/format.h>

#include <array>

namespace shoat {

std::span<const ImageKind> image_kinds() {
  static constexpr auto kinds = std::to_array<ImageKind>({
      {"1d", CL_MEM_OBJECT_IMAGE1D, 1, false},
      {"1d_buffer", CL_MEM_OBJECT_IMAGE1D_BUFFER, 1, false},
      {"1d_array", CL_MEM_OBJECT_IMAGE1D_ARRAY, 1, true},
      {"2d", CL_MEM_OBJECT_IMAGE2D, 2, false},
      {"2d_array", CL_MEM_OBJECT_IMAGE2D_ARRAY, 2, true},
      {"3d", CL_MEM_OBJECT_IMAGE3D, 3, false},
  });
  return kinds;
}

std::span<const ChannelOrder> channel_orders() {
  static constexpr auto orders = std::to_array<ChannelOrder>({
      {"R", CL_R, 1},
      {"Rx", CL_Rx, 1, true},
      {"A", CL_A, 1},
      {"INTENSITY", CL_INTENSITY, 1},
      {"LUMINANCE", CL_LUMINANCE, 1},
      {"DEPTH", CL_DEPTH, 1},
      {"RG", CL_RG, 2},
      {"RGx", CL_RGx, 2, true},
      {"RA", CL_RA, 2},
      {"RGB", CL_RGB, 3},
      {"RGBx", CL_RGBx, 3, true},
      {"RGBA", CL_RGBA, 4},
      {"ARGB", CL_ARGB, 4},
      {"BGRA", CL_BGRA, 4},
      {"ABGR", CL_ABGR, 4},
      {"sRGB", CL_sRGB, 3},
      {"sRGBx", CL_sRGBx, 3, true},
      {"sRGBA", CL_sRGBA, 4},
      {"sBGRA", CL_sBGRA, 4},
  });
  return orders;
}

std::span<const ChannelType> channel_types() {
  static constexpr auto types = std::to_array<ChannelType>({
      {"SNORM_INT8", CL_SNORM_INT8, 1},
      {"SNORM_INT16", CL_SNORM_INT16, 2},
      {"UNORM_INT8", CL_UNORM_INT8, 1},
      {"UNORM_INT16", CL_UNORM_INT16, 2},
      {"UNORM_SHORT_565", CL_UNORM_SHORT_565, 2, true},
      {"UNORM_SHORT_555", CL_UNORM_SHORT_555, 2, true},
      {"UNORM_INT_101010", CL_UNORM_INT_101010, 4, true},
      {"UNORM_INT_101010_2", CL_UNORM_INT_101010_2, 4, true},
      {"SIGNED_INT8", CL_SIGNED_INT8, 1},
      {"SIGNED_INT16", CL_SIGNED_INT16, 2},
      {"SIGNED_INT32", CL_SIGNED_INT32, 4},
      {"UNSIGNED_INT8", CL_UNSIGNED_INT8, 1},
      {"UNSIGNED_INT16", CL_UNSIGNED_INT16, 2},
      {"UNSIGNED_INT32", CL_UNSIGNED_INT32, 4},
      {"HALF_FLOAT", CL_HALF_FLOAT, 2},
      {"FLOAT", CL_FLOAT, 4},
  });
  return types;
}

std::span<const SamplerMode> addressing_modes() {
  static constexpr auto modes = std::to_array<SamplerMode>({
      {"NONE", CL_ADDRESS_NONE},
      {"CLAMP_TO_EDGE", CL_ADDRESS_CLAMP_TO_EDGE},
      {"CLAMP", CL_ADDRESS_CLAMP},
      {"REPEAT", CL_ADDRESS_REPEAT},
      {"MIRRORED_REPEAT", CL_ADDRESS_MIRRORED_REPEAT},
  });
  return modes;
}

std::span<const SamplerMode> filter_modes() {
  static constexpr auto modes = std::to_array<SamplerMode>({
      {"NEAREST", CL_FILTER_NEAREST},
      {"LINEAR", CL_FILTER_LINEAR},
  });
  return modes;
}

bool ImageShape::allows_pixel_size(std::size_t size) const {
  return size == pixel_size() || (order.padded && !type.packed && size == pixel_size() + type.size);
}

std::string ImageShape::extent_text() const {
  return fmt::format("{}", fmt::join(std::span(extent).first(rank()), " x "));
}

std::string ImageShape::format_name() const { return fmt::format("{} {}", order.name, type.name); }

bool ImageShape::operator==(const ImageShape& other) const {
  return kind.code == other.kind.code && extent == other.extent && order.code == other.order.code &&
         type.code == other.type.code;
}

}  // namespace shoat
