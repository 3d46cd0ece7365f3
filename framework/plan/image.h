#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace shoat {

// In each of these, `code` is the OpenCL constant and `name` is its name without "CL_".

struct ChannelOrder {
  std::string_view name;
  std::uint32_t code;
  std::uint8_t channels;
  bool padded;  // Ends in an x, which only some drivers store.
};

struct ChannelType {
  std::string_view name;
  std::uint32_t code;
  std::uint8_t size;
  bool packed;  // `size` is that of a whole pixel.
};

struct SamplerMode {
  std::string_view name;
  std::uint32_t code;
};

std::span<const ChannelOrder> channel_orders();
std::span<const ChannelType> channel_types();
std::span<const SamplerMode> addressing_modes();
std::span<const SamplerMode> filter_modes();

struct ImageShape {
  std::size_t width = 1;
  std::size_t height = 1;
  ChannelOrder order{};
  ChannelType type{};

  // Not counting a padding channel.
  std::size_t pixel_size() const { return type.packed ? type.size : type.size * order.channels; }
  bool allows_pixel_size(std::size_t size) const;

  // "RGBA FLOAT".
  std::string format_name() const;
  bool operator==(const ImageShape& other) const;
};

struct Sampler {
  bool normalized_coords = false;
  SamplerMode addressing{};
  SamplerMode filter{};
};

}  // namespace shoat
