#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "opencl/context.h"
#include "plan/memory.h"

namespace shoat::cl {

// A buffer or an image on the device.
class Memory {
 public:
  static Memory buffer(const Context& context, std::span<std::byte> contents);
  // CL_MEM_USE_HOST_PTR, over a copy of `contents`. It is read by mapping.
  static Memory host_buffer(const Context& context, std::span<const std::byte> contents);
  static Memory image(const Context& context, const ImageShape& shape, cl_mem_flags access,
                      std::span<const std::byte> contents);

  // Some bytes of a buffer, as a buffer of their own.
  Memory part(Region part) const;

  // Waits for the bytes. An image is read whole, from offset 0.
  void read(std::size_t offset, std::span<std::byte> out) const;

  // From the start, and for an image the whole of it.
  void write(std::span<const std::byte> contents) const;

  cl_mem get() const { return memory_.get(); }

 private:
  Memory(const Context& context, cl_mem memory) : context_(&context), memory_(memory) {}

  void read_by_mapping(std::size_t offset, std::span<std::byte> out) const;

  const Context* context_;
  Handle<cl_mem> backing_;  // The buffer of a 1d_buffer image.
  Handle<cl_mem> memory_;
  std::optional<Extent> image_region_;
  bool is_over_host_memory_ = false;
};

bool supports_image_format(const Context& context, const ImageShape& shape, cl_mem_flags access);

}  // namespace shoat::cl
