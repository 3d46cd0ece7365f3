#pragma once

#include <array>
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

struct ImageKind {
  std::string_view name;  // As a header has it.
  std::uint32_t code;
  std::uint8_t dimensions;  // Not counting an array's index.
  bool is_array;
};

std::span<const ImageKind> image_kinds();
std::span<const ChannelOrder> channel_orders();
std::span<const ChannelType> channel_types();
std::span<const SamplerMode> addressing_modes();
std::span<const SamplerMode> filter_modes();

struct ImageShape {
  ImageKind kind{};
  // The sizes of its dimensions, then the number of layers of an array, then ones.
  std::array<std::size_t, 3> extent{1, 1, 1};
  ChannelOrder order{};
  ChannelType type{};
  bool read_write = false;  // One kernel both reads and writes it.

  std::size_t width() const { return extent[0]; }
  std::size_t pixel_count() const { return extent[0] * extent[1] * extent[2]; }
  // The coordinates that a pixel has.
  std::size_t rank() const { return kind.dimensions + (kind.is_array ? 1U : 0U); }
  // "4 x 2".
  std::string extent_text() const;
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
